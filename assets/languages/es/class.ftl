### Model-translated from English.

clock-left = Tiempo restante
clock-overtime = Tiempo extra
clock-minutes =
    { $minutes ->
        [one] Queda { $minutes } minuto.
       *[other] Quedan { $minutes } minutos.
    }
clock-out = Se acabó el tiempo.

end-won = Fin
end-out-of-time = Se acabó el tiempo
end-time-words = El tiempo se agotó antes de que pudieras terminar.

card = Resultado
card-finished = Completado
card-late = Completado fuera de tiempo
card-out-of-time = Sin completar
card-name = Nombre
card-name-prompt = Escribe tu nombre
card-date = Fecha
card-time = Tiempo
card-questions = Preguntas resueltas
card-hints = Pistas
card-wrong = Respuestas erróneas
card-attempt = Intento
card-breaks = Pausas
card-score = Puntuación
card-line = { $label }: { $value }
card-save = Guardar imagen
card-copy = Copiar texto
card-try-again = Intentarlo de nuevo
card-as-text = El resultado como texto
card-copied = Copiado. Pégalo donde tengas que entregarlo.
card-no-clipboard = Esta página no puede copiar. Copia tú el texto de abajo o haz una captura de pantalla.
card-maybe-no-download = Si no se guardó la imagen, esta página no puede descargar. Haz una captura de pantalla o copia el texto de abajo.

lms-review = Solo estás mirando: no se registra nada de lo que hagas ahora.
lms-unreachable = La plataforma no responde, así que no se registra nada. Vuelve a abrir la actividad.
lms-failing = La plataforma no ha guardado tu progreso. Comprueba la conexión y guarda tu resultado.
lms-other-game = El juego ha cambiado desde la última vez, así que empieza de nuevo.
lms-misfits = El juego ha cambiado desde la última vez, y algunas de tus jugadas ya no encajan.
