### Model-translated from English.

maze-pause = Pause
maze-scores = Scores
maze-high-scores = Meilleurs scores
maze-new-game = Nouvelle partie
maze-paused = En pause
maze-paused-lead = Les monstres attendront.
maze-go-on = Continuer
maze-play = Jouer
maze-read-myth = Lire le mythe
maze-game-over = Partie terminée
maze-lives-left = Vies : { $count }.
maze-final-score = Score : { $score }
maze-how-to-play = Dirige-toi avec les flèches ou en glissant le doigt.
maze-board = Le labyrinthe. Dirige-toi avec les flèches ou en glissant le doigt.
maze-canvas = Le labyrinthe
maze-score = Score
maze-lives = Vies
maze-level = Niveau

maze-anonymous = Anonyme
maze-no-scores = Aucun pour l’instant.
maze-your-name = Un record ! Ton nom
maze-scores-damaged = Certains scores enregistrés étaient endommagés et ont été mis de côté.
maze-scores-blocked = Ces scores disparaîtront à la fermeture de la page : le stockage est bloqué.
maze-scores-full = Ces scores disparaîtront à la fermeture de la page : le stockage est bloqué ou plein.
maze-scores-newer = Ces scores disparaîtront à la fermeture de la page : ceux qui sont enregistrés viennent d’une version plus récente.

maze-goal-clear = Objectif : terminer un plateau
maze-goal-score =
    { $score ->
        [one] Objectif : { $score } point
       *[other] Objectif : { $score } points
    }
maze-goal-reached = Objectif atteint
maze-skip = Passer le jeu et prendre la récompense
maze-reached = Objectif atteint !
maze-reached-lead = Il s’est passé quelque chose dans la pièce.
maze-back = Retour à la pièce
maze-keep-playing = Continuer à jouer
