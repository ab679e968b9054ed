### Model-translated from English.

panel-back = Zurück
