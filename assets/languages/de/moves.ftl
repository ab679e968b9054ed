### Model-translated from English.

## What the page answers where the game is silent

move-drag-it = Das kannst du bewegen: { $label }. Zieh es dorthin, wo es gebraucht wird.
move-already-set = Schon eingestellt: { $label }. Hier ist nichts mehr zu tun.
move-inventory = Inventar
