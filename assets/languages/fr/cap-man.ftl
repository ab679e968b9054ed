### Model-translated from English.

cap-man-chapter = Une nuit dans le jardin de haies
cap-man-lead = Ramasse tous les vers luisants avant que les quatre esprits ne t’attrapent. Un gland doré renverse la situation.
cap-man-lost = Les esprits ont le jardin pour eux seuls.
cap-man-ready = EN PLACE !
