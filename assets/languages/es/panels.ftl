### Model-translated from English.

## Every panel

panel-back = Volver
panel-peek = Echar un vistazo a la sala
panel-latest = Último mensaje: { $text }
panel-wrong = No es correcto. Inténtalo de nuevo.
panel-check = Comprobar

## A carried item with a close-up, by keyboard

panel-look-at = Mirar: { $label }
panel-holding = En la mano: { $label }. Elige dónde usar este objeto, elígelo otra vez para mirarlo o pulsa Escape.

## A typed answer

panel-your-answer = Tu respuesta
panel-answer = Responder
panel-type-first = Escribe primero una respuesta.

## Multiple choice, and conversations

panel-pick-how = Elige una opción.
panel-tried = Opción ya probada
panel-options = Lo que puedes decir

## Pairs and groups

panel-cards = Tarjetas
panel-match-how = Elige una tarjeta y luego su pareja, o arrástrala.
panel-groups-how = Elige una tarjeta y luego su grupo, o arrástrala.
panel-match-first = Completa primero todas las parejas.
panel-groups-first = Pon primero cada tarjeta en un grupo.
panel-placed = { $piece }, junto a: { $place }
panel-put-back = De vuelta en su sitio: { $piece }

## Steps in order

panel-order-how = Arrastra las tarjetas, o elige dos para cambiarlas.
panel-step = { $piece }, { $number } de { $count }
panel-step-held = Mueve la tarjeta con las flechas y pulsa Intro, o elige otra para cambiarlas.

## A lock

panel-lock-how = Gira las ruedas hacia arriba o hacia abajo.
panel-open = Abrir
panel-dial = Rueda { $number }
panel-dial-turn = Girar la rueda { $number } a: { $face }
