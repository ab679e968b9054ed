### Model-translated from English.

cap-man-chapter = Una noche en el jardín de setos
cap-man-lead = Recoge todas las luciérnagas antes de que te atrapen los cuatro espíritus. Una bellota dorada cambia las tornas.
cap-man-lost = Los espíritus se quedan con el jardín.
cap-man-ready = ¡VAMOS!
