## The countdown

clock-left = Time left
clock-overtime = Overtime
clock-minutes =
    { $minutes ->
        [one] { $minutes } minute left.
       *[other] { $minutes } minutes left.
    }
clock-out = Time is up.

## The end

end-won = The end
end-out-of-time = Time is up
end-time-words = The clock ran out before you could finish.

## The result card

card = Result
card-finished = Finished
card-late = Finished in overtime
card-out-of-time = Not finished
card-name = Name
card-name-prompt = Type your name
card-date = Date
card-time = Time
card-questions = Questions solved
card-hints = Hints
card-wrong = Wrong answers
card-attempt = Attempt
card-breaks = Breaks
card-score = Score
card-line = { $label }: { $value }
card-save = Save picture
card-copy = Copy text
card-try-again = Try again
card-as-text = The result as text
card-copied = Copied. Paste it where you hand it in.
card-no-clipboard = This page may not copy. Copy the text below yourself, or take a screenshot.
card-maybe-no-download = If no picture was saved, this page may not download. Take a screenshot, or copy the text below.

## In a learning platform, such as Moodle

lms-review = You are only looking: nothing that you do now is recorded.
lms-unreachable = The learning platform does not answer, so nothing is recorded. Open the activity again.
lms-failing = The learning platform has not stored your progress. Check your connection, and keep your result card.
lms-other-game = The game has changed since you last played, so it starts afresh.
lms-misfits = The game has changed since you last played, and some of your moves no longer fit.
