### Model-translated from English.

panel-back = Retour
