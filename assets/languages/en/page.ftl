## The page

needs-javascript = This game needs JavaScript.
how-to-play = Click or tap things, or drag one onto another.
restart = Restart
play-again = Play again
undo = Undo
# The button that draws a line round everything that can be used.
outline = Outline
mute = Mute
close = Close
journal = Journal
menu = Menu
zoom = Zoom
begin = Begin
inventory = Inventory
inventory-empty = What you take is kept here.
inventory-holding = Holding { $label }. Tap what to use it on, or tap it again.
# These four name parts of the page for a screen reader.
the-room = The room
messages = Messages
things = Things
more-pages = More
move-undone = The last move is undone.
restart-undone = The restart is undone.

## When something is wrong

cannot-load = This game cannot load
has-stopped = The game has stopped
warning = WARNING: { $text }
picture-damaged = The picture { $name } is damaged.
picture-missing = The picture { $name } is missing.
picture-placeholder = missing picture

## Moves. A $label is the author's name for a thing, and may or may not have an article.

taken = Taken: { $label }.
carried = Carried: { $label }. Drag it to where it is needed.
nothing-comes = Nothing comes of that.
it-turns = It turns. Drag it round, and let go.
it-stretches = It changes size. Drag its edge out or in, and let go.

## Playing with a keyboard or a screen reader

use-on = Use { $held } on { $label }
use-alone = Use { $label } by itself
in-inventory = { $label }, in the inventory
nothing-comes-on = Nothing comes of using { $held } on { $label }.
nothing-comes-alone = Nothing comes of using { $label } by itself.
holding = Holding { $label }. Choose what to use it on, or press Escape.
holding-usable = Holding { $label }. Choose what to use it on, choose it again to use it by itself, or press Escape.
no-longer-holding = No longer holding { $label }.
in-the-way = Something is in the way of { $label }.
# $words are the author's, for how a thing looks now.
thing-view = { $label }, { $words }
thing-view-ended = { $label }, no longer { $words }
slider-help = Arrow keys adjust it, and Enter lets go.
slider-angle = { $value } degrees clockwise
slider-size = { $value } per cent
nothing-at-angle = Nothing happens at { $value } degrees clockwise.
nothing-at-size = Nothing happens at { $value } per cent.

## The keypad

keypad-entered = Entered so far
keypad-digits =
    { $count ->
        [one] Type or tap { $count } digit.
       *[other] Type or tap { $count } digits.
    }
keypad-letters =
    { $count ->
        [one] Type or tap { $count } letter.
       *[other] Type or tap { $count } letters.
    }
keypad-keys =
    { $count ->
        [one] Type or tap { $count } key.
       *[other] Type or tap { $count } keys.
    }
keypad-wrong = { $attempt } is not the code.
keypad-erase = Erase

## Saves. A $reason is "foreign" for what may be no save at all, "newer" or "damaged".

saves = Saves
saves-on = Your progress is saved in this browser after every move.
saves-off = Saving in this browser is off.
saves-to-file = Save to a file
saves-from-file = Load from a file
saves-earlier = Earlier saves
saving-stopped = Saving is off, because this browser's storage is blocked or full. You can still save to a file, under Saves.
saving-works = Saving works again.
save-other-tab = This game is open in another tab too. This one has caught up with it.
save-kept = It is kept as it was, under Saves.
save-unreadable =
    { $reason ->
        [foreign] Your save is damaged, or is not a save, so the game starts afresh.
        [newer] Your save comes from a newer version of the game, so the game starts afresh.
       *[damaged] Your save is damaged, so the game starts afresh.
    }
save-of-other-game = This page had a save of "{ $title }", which does not fit.
save-misfits =
    { $count ->
        [one] The game has changed since this save: { $count } move no longer fits ({ $names }).
       *[other] The game has changed since this save: { $count } moves no longer fit ({ $names }).
    }
# In the next four, $name is a file's name, or else this:
load-that-save = That save
load-done = { $name } is loaded.
load-unreadable =
    { $reason ->
        [foreign] { $name } is damaged, or is not a save. Your game is as it was.
        [newer] { $name } comes from a newer version of the game. Your game is as it was.
       *[damaged] { $name } is damaged. Your game is as it was.
    }
load-no-fit = { $name } has no move that fits this game. Your game is as it was.
load-other-game = { $name } is a save of "{ $title }", not of this game. Your game is as it was.

## The list of earlier saves

kept-load = Load
kept-to-file = To a file
kept-delete = Delete
kept-delete-title = Delete a save
kept-delete-warning = This save will be gone for good.
kept-delete-yes = Delete it
kept-delete-no = Keep it
kept-unreadable =
    { $reason ->
        [foreign] It is damaged, or is not a save.
        [newer] It comes from a newer version of the game.
       *[damaged] It is damaged.
    }
kept-moves =
    { $count ->
        [0] 0 moves.
        [one] { $count } move, ending with { $name }.
       *[other] { $count } moves, ending with { $name }.
    }
kept-before-restart =
    { $count ->
        [one] Before restarting: { $count } move.
       *[other] Before restarting: { $count } moves.
    }
kept-titled = "{ $title }": { $progress }

## Hints

hint = Hint
hint-thinking = Thinking…
hint-numbered = Hint { $number } of { $count }: { $text }
hint-do-it = Do it for me
hint-won = You have won. There is nothing left to solve.
hint-unknown = No hint could be worked out from here.
hint-unwinnable = This game cannot be won as it is written. That is not your fault.
hint-dead-end = This is a dead end: the game can no longer be won from here.
hint-go-back = Go back to where it could be won
hint-gone-back = You are back where the game could be won.
hint-no-more = This game gives no more hints for this step.

## A hint's first step, unless the author has written one

nudge-look = Something here deserves a closer look.
nudge-take = Something here is worth taking along.
nudge-use = Something here is waiting to be set right.
nudge-drop = Two things belong together.
nudge-say = There is more to be said here.
nudge-elsewhere = There is something to do in another room.
nudge-outside = There is something to do outside this close-up.

## The other two. Every name and answer in them has been put in quotation marks, like this:

hint-quoted = “{ $text }”
hint-look = Look at { $thing }.
hint-way = Think about { $thing }. The way there starts at { $start }.
hint-way-back = Think about { $thing }. First leave this close-up.
# Both values are whole sentences.
hint-journey = { $first } When you get there: { $last }
hint-sentences = { $first } { $rest }
step-click =
    { $times ->
        [1] Click { $thing }.
       *[other] Click { $thing } { $times } times.
    }
step-overlap = Do so where { $thing } overlaps { $others }.
step-aside = With the same press, drag { $others } aside.
step-take = Take { $thing }.
step-move = Move { $thing } aside, to a free spot.
step-drop =
    { $times ->
        [1] Use { $thing } on { $target }.
       *[other] Use { $thing } on { $target } { $times } times.
    }
# $drops is a list of the next message.
step-pile = Pile up { $things }, and drag them together to drop them at once: { $drops }.
step-pile-drop = { $thing } on { $target }
step-back = Leave the close-up.
step-say = Click { $thing } and say: { $words }
step-code = Enter { $code } on { $thing }.
step-turn = Turn { $thing } { $angle }° clockwise from how it started.
step-stretch = Make { $thing } { $size }% of its first size.
step-maze-clear = Play on { $thing } and clear a board, or skip the game.
step-maze-score =
    { $score ->
        [one] Play on { $thing } and score { $score } point, or skip the game.
       *[other] Play on { $thing } and score { $score } points, or skip the game.
    }
step-answer = The answer for { $thing } is { $answer }.
step-pick = On { $thing }, pick { $answer }.
step-match = On { $thing }, match these: { $answer }.
step-sort = On { $thing }, sort like this: { $answer }.
step-order = On { $thing }, the order is: { $answer }.
step-dials = Set the dials of { $thing } to: { $answer }.
# An $answer is made of these: a pair, a group, and what divides the parts of a row or of a list of groups.
answer-pair = { $piece } with { $partners }
answer-group = { $partners } under { $piece }
answer-row = { $first }, { $rest }
answer-groups = { $first }; { $rest }
