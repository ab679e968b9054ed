### Model-translated from English.

maze-pause = Pause
maze-scores = Rekorde
maze-high-scores = Bestenliste
maze-new-game = Neues Spiel
maze-paused = Pause
maze-paused-lead = Die Monster warten so lange.
maze-go-on = Weiter
maze-play = Spielen
maze-read-myth = Die Sage lesen
maze-game-over = Spiel vorbei
maze-lives-left = Leben: { $count }.
maze-final-score = Punkte: { $score }
maze-how-to-play = Steuere mit den Pfeiltasten, mit WASD oder durch Wischen.
maze-board = Das Labyrinth. Steuere mit den Pfeiltasten, mit WASD oder durch Wischen.
maze-canvas = Das Labyrinth
maze-score = Punkte
maze-lives = Leben
maze-level = Level

maze-anonymous = Anonym
maze-no-scores = Noch keine Einträge.
maze-your-name = Ein Rekord! Dein Name
maze-scores-damaged = Einige gespeicherte Punktzahlen waren beschädigt und wurden beiseitegelegt.
maze-scores-blocked = Diese Punktzahlen bleiben nur, bis du die Seite schließt: Der Speicher ist gesperrt.
maze-scores-full = Diese Punktzahlen bleiben nur, bis du die Seite schließt: Der Speicher ist gesperrt oder voll.
maze-scores-newer = Diese Punktzahlen bleiben nur, bis du die Seite schließt: Die gespeicherten stammen aus einer neueren Version.

maze-goal-clear = Ziel: ein Spielfeld abräumen
maze-goal-score =
    { $score ->
        [one] Ziel: { $score } Punkt
       *[other] Ziel: { $score } Punkte
    }
maze-goal-reached = Ziel erreicht
maze-skip = Spiel überspringen und den Preis nehmen
maze-reached = Ziel erreicht!
maze-reached-lead = Im Raum ist etwas passiert.
maze-back = Zurück in den Raum
maze-keep-playing = Weiterspielen
