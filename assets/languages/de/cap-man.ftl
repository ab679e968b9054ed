### Model-translated from English.

cap-man-chapter = Eine Nacht im Heckengarten
cap-man-lead = Sammle alle Glühwürmchen, bevor dich die vier Geister erwischen. Mit einer goldenen Eichel drehst du den Spieß um.
cap-man-lost = Die Geister haben den Garten für sich.
cap-man-ready = BEREIT!
