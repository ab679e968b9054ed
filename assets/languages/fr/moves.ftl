### Model-translated from English.

## What the page answers where the game is silent

move-drag-it = Tu peux déplacer ceci : { $label }. Fais-le glisser là où il faut.
move-already-set = C’est déjà réglé : { $label }. Il n’y a plus rien à en tirer.
move-inventory = Inventaire
