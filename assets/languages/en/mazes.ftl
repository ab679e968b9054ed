## Both mazes

maze-pause = Pause
maze-scores = Scores
maze-high-scores = High scores
maze-new-game = New game
maze-paused = Paused
maze-paused-lead = The monsters will wait.
maze-go-on = Go on
maze-play = Play
maze-read-myth = Read the myth
maze-game-over = Game over
maze-lives-left = Lives: { $count }.
maze-final-score = Score: { $score }
maze-how-to-play = Steer with the arrows, WASD or a swipe.
maze-board = The maze. Steer with the arrows, WASD or a swipe.
maze-canvas = The maze
maze-score = Score
maze-lives = Lives
maze-level = Level

## High scores

maze-anonymous = Anonymous
maze-no-scores = None yet.
maze-your-name = A high score! Your name
maze-scores-damaged = Some stored scores were damaged, and have been set aside.
maze-scores-blocked = These scores last only until the page is closed: storage is blocked.
maze-scores-full = These scores last only until the page is closed: storage is blocked or full.
maze-scores-newer = These scores last only until the page is closed: the stored ones are from a newer version.

## A cabinet in a room

maze-goal-clear = Goal: clear a board
maze-goal-score =
    { $score ->
        [one] Goal: score { $score } point
       *[other] Goal: score { $score } points
    }
maze-goal-reached = Goal reached
maze-skip = Skip the game, and take the prize
maze-reached = Goal reached!
maze-reached-lead = Something has happened in the room.
maze-back = Back to the room
maze-keep-playing = Keep playing
