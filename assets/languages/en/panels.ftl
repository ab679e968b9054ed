## Every panel

panel-back = Back
# Hides the panel until it is pressed again.
panel-peek = Peek at the room
# Repeats a message that the panel covers. It may have nothing to do with the question.
panel-latest = Latest message: { $text }
panel-wrong = That is not right. Try again.
panel-check = Check

## A carried item with a close-up, by keyboard

panel-look-at = Look at { $label }
panel-holding = Holding { $label }. Choose what to use it on, choose it again to look at it, or press Escape.

## A typed answer

panel-your-answer = Your answer
# A verb, on a button.
panel-answer = Answer
panel-type-first = Type an answer first.

## Multiple choice, and conversations

panel-pick-how = Choose one.
panel-tried = Already tried
panel-options = What you can say

## Pairs and groups

panel-cards = Cards
panel-match-how = Choose a card and then its partner, or drag it there.
panel-groups-how = Choose a card and then its group, or drag it there.
panel-match-first = Complete every pair first.
panel-groups-first = Put every card in a group first.
panel-placed = { $piece }, placed with { $place }
panel-put-back = Put back: { $piece }

## Steps in order

panel-order-how = Drag the cards into order, or choose two to swap.
panel-step = { $piece }, { $number } of { $count }
panel-step-held = Move it with the arrow keys and press Enter, or choose another to swap with.

## A lock

panel-lock-how = Turn the dials up or down.
# A verb, on a button.
panel-open = Open
panel-dial = Dial { $number }
panel-dial-turn = Turn dial { $number } to: { $face }
