### Model-translated from English.

needs-javascript = Este juego necesita JavaScript.
how-to-play = Haz clic en los objetos, tócalos o arrastra uno sobre otro.
restart = Reiniciar
play-again = Jugar otra vez
undo = Deshacer
outline = Resaltar
mute = Silenciar
close = Cerrar
journal = Diario
menu = Menú
zoom = Ampliar
begin = Empezar
inventory = Inventario
inventory-empty = Lo que recojas se guarda aquí.
inventory-holding = Tienes en la mano: { $label }. Toca dónde usarlo, o tócalo otra vez.
the-room = La sala
messages = Mensajes
things = Objetos
more-pages = Más
move-undone = Has deshecho el último movimiento.
restart-undone = Has deshecho el reinicio.

cannot-load = No se puede cargar este juego
has-stopped = El juego se ha detenido
warning = AVISO: { $text }
picture-damaged = La imagen { $name } está dañada.
picture-missing = Falta la imagen { $name }.
picture-placeholder = falta la imagen

taken = Has recogido: { $label }.
carried = Llevas: { $label }. Arrastra este objeto adonde haga falta.
nothing-comes = No pasa nada.
it-turns = Esto gira. Arrastra en círculo y suelta.
it-stretches = Esto cambia de tamaño. Arrastra el borde hacia fuera o hacia dentro y suelta.

use-on = Usar «{ $held }» con «{ $label }»
use-alone = Usar «{ $label }» sin nada más
in-inventory = { $label }, en el inventario
nothing-comes-on = No pasa nada al usar «{ $held }» con «{ $label }».
nothing-comes-alone = No pasa nada al usar «{ $label }» sin nada más.
holding = Tienes en la mano: { $label }. Elige con qué usar este objeto o pulsa Escape.
holding-usable = Tienes en la mano: { $label }. Elige con qué usar este objeto, elígelo otra vez para usarlo solo o pulsa Escape.
no-longer-holding = Has soltado: { $label }.
in-the-way = Algo impide llegar a «{ $label }».
thing-view = { $label }, { $words }
thing-view-ended = { $label }, ya no: { $words }
slider-help = Ajusta con las flechas y suelta con Intro.
slider-angle = { $value }° en el sentido del reloj
slider-size = { $value } por ciento
nothing-at-angle = No pasa nada a { $value }° en el sentido del reloj.
nothing-at-size = No pasa nada al { $value } por ciento.

keypad-entered = Lo que llevas escrito
keypad-digits =
    { $count ->
        [one] Escribe o toca { $count } cifra.
       *[other] Escribe o toca { $count } cifras.
    }
keypad-letters =
    { $count ->
        [one] Escribe o toca { $count } letra.
       *[other] Escribe o toca { $count } letras.
    }
keypad-keys =
    { $count ->
        [one] Escribe o toca { $count } carácter.
       *[other] Escribe o toca { $count } caracteres.
    }
keypad-wrong = { $attempt } no es el código.
keypad-erase = Borrar

saves = Partidas
saves-on = Tu progreso se guarda en este navegador después de cada movimiento.
saves-off = En este navegador no se guarda la partida.
saves-to-file = Guardar en un archivo
saves-from-file = Cargar desde un archivo
saves-earlier = Partidas anteriores
saving-stopped = La partida no se guarda, porque el almacenamiento de este navegador está bloqueado o lleno. Aún puedes guardarla en un archivo, en «Partidas».
saving-works = La partida vuelve a guardarse.
save-other-tab = Este juego también está abierto en otra pestaña. Esta se ha puesto al día.
save-kept = La partida se conserva tal cual, en «Partidas».
save-unreadable =
    { $reason ->
        [foreign] Tu partida está dañada o no es una partida guardada, así que el juego empieza de cero.
        [newer] Tu partida es de una versión más reciente del juego, así que el juego empieza de cero.
       *[damaged] Tu partida está dañada, así que el juego empieza de cero.
    }
save-of-other-game = Esta página tenía una partida de «{ $title }», que no encaja.
save-misfits =
    { $count ->
        [one] El juego ha cambiado desde que se guardó esta partida: { $count } movimiento ya no encaja ({ $names }).
       *[other] El juego ha cambiado desde que se guardó esta partida: { $count } movimientos ya no encajan ({ $names }).
    }
load-that-save = Esa partida
load-done = { $name } se ha cargado.
load-unreadable =
    { $reason ->
        [foreign] { $name } tiene daños o no es una partida guardada. Tu juego sigue como estaba.
        [newer] { $name } es de una versión más reciente del juego. Tu juego sigue como estaba.
       *[damaged] { $name } tiene daños. Tu juego sigue como estaba.
    }
load-no-fit = { $name } no tiene ningún movimiento que encaje en este juego. Tu juego sigue como estaba.
load-other-game = { $name } es de «{ $title }», no de este juego. Tu juego sigue como estaba.

kept-load = Cargar
kept-to-file = A un archivo
kept-delete = Eliminar
kept-delete-title = Eliminar una partida
kept-delete-warning = Esta partida se perderá para siempre.
kept-delete-yes = Eliminarla
kept-delete-no = Conservarla
kept-unreadable =
    { $reason ->
        [foreign] Está dañada o no es una partida guardada.
        [newer] Es de una versión más reciente del juego.
       *[damaged] Está dañada.
    }
kept-moves =
    { $count ->
        [0] Ningún movimiento.
        [one] { $count } movimiento, con «{ $name }».
       *[other] { $count } movimientos, el último con «{ $name }».
    }
kept-before-restart =
    { $count ->
        [one] Antes de reiniciar: { $count } movimiento.
       *[other] Antes de reiniciar: { $count } movimientos.
    }
kept-titled = «{ $title }»: { $progress }

hint = Pista
hint-thinking = Pensando…
hint-numbered = Pista { $number } de { $count }: { $text }
hint-do-it = Hazlo por mí
hint-won = Has ganado. No queda nada por resolver.
hint-unknown = No se ha podido encontrar una pista desde aquí.
hint-unwinnable = Tal como está escrito, este juego no se puede ganar. No es culpa tuya.
hint-dead-end = Estás en un callejón sin salida: desde aquí ya no se puede ganar.
hint-go-back = Volver adonde aún se podía ganar
hint-gone-back = Has vuelto adonde aún se podía ganar.
hint-no-more = Este juego no da más pistas para este paso.

nudge-look = Aquí hay algo que merece un vistazo más atento.
nudge-take = Aquí hay algo que vale la pena llevarse.
nudge-use = Aquí hay algo que espera que lo resuelvas.
nudge-drop = Hay dos objetos que van juntos.
nudge-say = Aquí queda algo por decir.
nudge-elsewhere = Hay algo que hacer en otra sala.
nudge-outside = Hay algo que hacer fuera de esta vista de cerca.

hint-quoted = «{ $text }»
hint-look = Fíjate en { $thing }.
hint-way = Piensa en { $thing }. El camino empieza en { $start }.
hint-way-back = Piensa en { $thing }. Primero sal de esta vista de cerca.
hint-journey = { $first } Cuando llegues: { $last }
hint-sentences = { $first } { $rest }
step-click =
    { $times ->
        [1] Haz clic en { $thing }.
       *[other] Haz clic { $times } veces en { $thing }.
    }
step-overlap = Hazlo donde { $thing } se solapa con { $others }.
step-aside = Sin soltar, arrastra { $others } a un lado.
step-take = Recoge { $thing }.
step-move = Aparta { $thing } a un sitio libre.
step-drop =
    { $times ->
        [1] Usa { $thing } con { $target }.
       *[other] Usa { $thing } con { $target } { $times } veces.
    }
step-pile = Apila { $things } y arrastra todo el montón para soltarlo de una vez: { $drops }.
step-pile-drop = { $thing } sobre { $target }
step-back = Sal de la vista de cerca.
step-say = Haz clic en { $thing } y di: { $words }
step-code = Introduce { $code } en { $thing }.
step-turn = Gira { $thing } { $angle }° en el sentido del reloj desde su posición inicial.
step-stretch = Pon { $thing } al { $size } % de su tamaño inicial.
step-maze-clear = Juega en { $thing } y completa un tablero, o sáltate el juego.
step-maze-score =
    { $score ->
        [one] Juega en { $thing } y consigue { $score } punto, o sáltate el juego.
       *[other] Juega en { $thing } y consigue { $score } puntos, o sáltate el juego.
    }
step-answer = La respuesta para { $thing } es { $answer }.
step-pick = En { $thing }, elige { $answer }.
step-match = En { $thing }, empareja así: { $answer }.
step-sort = En { $thing }, clasifica así: { $answer }.
step-order = En { $thing }, el orden es: { $answer }.
step-dials = En { $thing }, pon las ruedas así: { $answer }.
answer-pair = { $piece } con { $partners }
answer-group = { $partners } en { $piece }
answer-row = { $first }, { $rest }
answer-groups = { $first }; { $rest }
