### Model-translated from English.

panel-back = Volver
