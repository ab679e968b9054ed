### Model-translated from English.

## What the page answers where the game is silent

move-drag-it = Puedes mover esto: { $label }. Arrástralo adonde haga falta.
move-already-set = Esto ya está ajustado: { $label }. No hace nada más.
move-inventory = Inventario
