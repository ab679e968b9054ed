### Model-translated from English.

clock-left = Temps restant
clock-overtime = Temps dépassé
clock-minutes =
    { $minutes ->
        [one] Il reste { $minutes } minute.
       *[other] Il reste { $minutes } minutes.
    }
clock-out = Le temps est écoulé.

end-won = Fin
end-out-of-time = Temps écoulé
end-time-words = Le temps s’est écoulé avant que tu aies pu terminer.

card = Résultat
card-finished = Terminé
card-late = Terminé hors délai
card-out-of-time = Non terminé
card-name = Nom
card-name-prompt = Écris ton nom
card-date = Date
card-time = Temps
card-questions = Questions résolues
card-hints = Indices
card-wrong = Mauvaises réponses
card-attempt = Tentative
card-breaks = Pauses
card-score = Score
card-line = { $label } : { $value }
card-save = Enregistrer l’image
card-copy = Copier le texte
card-try-again = Réessayer
card-as-text = Le résultat en texte
card-copied = Copié. Colle-le là où tu dois le rendre.
card-no-clipboard = Cette page ne peut pas copier. Copie toi-même le texte ci-dessous, ou fais une capture d’écran.
card-maybe-no-download = Si aucune image n’a été enregistrée, cette page ne peut pas télécharger. Fais une capture d’écran, ou copie le texte ci-dessous.

lms-review = Tu ne fais que consulter : rien de ce que tu fais maintenant n’est enregistré.
lms-unreachable = La plateforme ne répond pas, donc rien n’est enregistré. Rouvre l’activité.
lms-failing = La plateforme n’a pas enregistré ta progression. Vérifie ta connexion, et garde ton résultat.
lms-other-game = Le jeu a changé depuis ta dernière partie, donc il reprend au début.
lms-misfits = Le jeu a changé depuis ta dernière partie, et certains de tes coups ne conviennent plus.
