## Cap-Man

cap-man-chapter = A night in the hedge garden
cap-man-lead = Gather every glow-worm before the four spirits get you. A golden acorn turns the tables.
cap-man-lost = The spirits have the garden to themselves.
# Drawn in a corridor, which has room for about ten letters.
cap-man-ready = READY!
