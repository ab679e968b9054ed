### Model-translated from English.

## Every panel

panel-back = Retour
panel-peek = Jeter un œil à la pièce
panel-latest = Dernier message : { $text }
panel-wrong = Ce n’est pas ça. Essaie encore.
panel-check = Vérifier

## A carried item with a close-up, by keyboard

panel-look-at = Regarder : { $label }
panel-holding = En main : { $label }. Choisis sur quoi utiliser cet objet, choisis-le de nouveau pour le regarder, ou appuie sur Échap.

## A typed answer

panel-your-answer = Ta réponse
panel-answer = Répondre
panel-type-first = Écris d’abord une réponse.

## Multiple choice, and conversations

panel-pick-how = Choisis une réponse.
panel-tried = Déjà essayé
panel-options = Ce que tu peux dire

## Pairs and groups

panel-cards = Cartes
panel-match-how = Choisis une carte puis sa paire, ou fais-la glisser.
panel-groups-how = Choisis une carte puis son groupe, ou fais-la glisser.
panel-match-first = Complète d’abord toutes les paires.
panel-groups-first = Place d’abord chaque carte dans un groupe.
panel-placed = { $piece }, avec : { $place }
panel-put-back = Carte remise : { $piece }

## Steps in order

panel-order-how = Fais glisser les cartes, ou choisis-en deux à échanger.
panel-step = { $piece }, { $number } sur { $count }
panel-step-held = Déplace la carte avec les flèches et appuie sur Entrée, ou choisis-en une autre à échanger.

## A lock

panel-lock-how = Tourne les molettes vers le haut ou le bas.
panel-open = Ouvrir
panel-dial = Molette { $number }
panel-dial-turn = Tourner la molette { $number } sur : { $face }
