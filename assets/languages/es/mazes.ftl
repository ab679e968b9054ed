### Model-translated from English.

maze-pause = Pausa
maze-scores = Récords
maze-high-scores = Mejores puntuaciones
maze-new-game = Nueva partida
maze-paused = En pausa
maze-paused-lead = Los monstruos esperarán.
maze-go-on = Continuar
maze-play = Jugar
maze-read-myth = Leer el mito
maze-game-over = Fin de la partida
maze-lives-left = Vidas: { $count }.
maze-final-score = Puntos: { $score }
maze-how-to-play = Muévete con las flechas, con WASD o deslizando el dedo.
maze-board = El laberinto. Muévete con las flechas, con WASD o deslizando el dedo.
maze-canvas = El laberinto
maze-score = Puntos
maze-lives = Vidas
maze-level = Nivel

maze-anonymous = Anónimo
maze-no-scores = Todavía no hay ninguna.
maze-your-name = ¡Un récord! Tu nombre
maze-scores-damaged = Algunas puntuaciones guardadas estaban dañadas y se han apartado.
maze-scores-blocked = Estas puntuaciones solo duran hasta que cierres la página: el almacenamiento está bloqueado.
maze-scores-full = Estas puntuaciones solo duran hasta que cierres la página: el almacenamiento está bloqueado o lleno.
maze-scores-newer = Estas puntuaciones solo duran hasta que cierres la página: las guardadas son de una versión más reciente.

maze-goal-clear = Objetivo: completar un tablero
maze-goal-score =
    { $score ->
        [one] Objetivo: { $score } punto
       *[other] Objetivo: { $score } puntos
    }
maze-goal-reached = Objetivo cumplido
maze-skip = Saltar el juego y llevarse el premio
maze-reached = ¡Objetivo cumplido!
maze-reached-lead = Ha pasado algo en la sala.
maze-back = Volver a la sala
maze-keep-playing = Seguir jugando
