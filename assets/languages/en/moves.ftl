## What the page answers where the game is silent

move-drag-it = You can move this: { $label }. Drag it to where it is needed.
move-already-set = Already set: { $label }. It has nothing more to do.
move-inventory = Inventory
