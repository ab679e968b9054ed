### Model-translated from English.

needs-javascript = Ce jeu a besoin de JavaScript.
how-to-play = Clique sur les objets, touche-les ou fais-en glisser un sur un autre.
restart = Recommencer
play-again = Rejouer
undo = Annuler
outline = Contours
mute = Muet
close = Fermer
journal = Journal
menu = Menu
zoom = Zoom
begin = Commencer
inventory = Inventaire
inventory-empty = Ce que tu prends est rangé ici.
inventory-holding = En main : { $label }. Touche sa cible, ou touche encore cet objet.
the-room = La pièce
messages = Messages
things = Objets
more-pages = Plus
move-undone = Le dernier coup est annulé.
restart-undone = Tu retrouves ta partie d’avant.

cannot-load = Impossible de charger ce jeu
has-stopped = Le jeu s’est arrêté
warning = ATTENTION : { $text }
picture-damaged = L’image { $name } est endommagée.
picture-missing = L’image { $name } est introuvable.
picture-placeholder = image manquante

taken = Tu as pris : { $label }.
carried = Tu as sur toi : { $label }. Fais glisser cet objet là où il sera utile.
nothing-comes = Ça ne donne rien.
it-turns = Ça tourne. Fais glisser en rond, puis relâche.
it-stretches = Ça change de taille. Tire le bord vers l’extérieur ou l’intérieur, puis relâche.

use-on = Utiliser « { $held } » sur « { $label } »
use-alone = Utiliser « { $label } » sans rien d’autre
in-inventory = { $label }, dans l’inventaire
nothing-comes-on = Utiliser « { $held } » sur « { $label } » ne donne rien.
nothing-comes-alone = Utiliser « { $label } » sans rien d’autre ne donne rien.
holding = Tu tiens : { $label }. Choisis sur quoi l’utiliser, ou appuie sur Échap.
holding-usable = Tu tiens : { $label }. Choisis sur quoi l’utiliser, choisis cet objet à nouveau pour l’utiliser seul, ou appuie sur Échap.
no-longer-holding = Tu ne tiens plus : { $label }.
in-the-way = Quelque chose empêche d’atteindre « { $label } ».
thing-view = { $label }, { $words }
thing-view-ended = { $label }, ce n’est plus le cas : { $words }
slider-help = Règle avec les flèches, et relâche avec Entrée.
slider-angle = { $value }° dans le sens horaire
slider-size = { $value } pour cent
nothing-at-angle = Rien ne se passe à { $value }° dans le sens horaire.
nothing-at-size = Rien ne se passe à { $value } pour cent.

keypad-entered = Déjà saisi
keypad-digits =
    { $count ->
        [one] Saisis { $count } chiffre.
       *[other] Saisis { $count } chiffres.
    }
keypad-letters =
    { $count ->
        [one] Saisis { $count } lettre.
       *[other] Saisis { $count } lettres.
    }
keypad-keys =
    { $count ->
        [one] Saisis { $count } caractère.
       *[other] Saisis { $count } caractères.
    }
keypad-wrong = { $attempt } n’est pas le code.
keypad-erase = Effacer

saves = Sauvegardes
saves-on = Ta progression est enregistrée dans ce navigateur après chaque coup.
saves-off = La sauvegarde dans ce navigateur est désactivée.
saves-to-file = Enregistrer dans un fichier
saves-from-file = Charger depuis un fichier
saves-earlier = Sauvegardes précédentes
saving-stopped = La sauvegarde est désactivée, car le stockage de ce navigateur est bloqué ou plein. Tu peux encore enregistrer dans un fichier, sous « Sauvegardes ».
saving-works = La sauvegarde fonctionne à nouveau.
save-other-tab = Ce jeu est aussi ouvert dans un autre onglet. Celui-ci s’est mis à jour.
save-kept = La sauvegarde est conservée telle quelle, sous « Sauvegardes ».
save-unreadable =
    { $reason ->
        [foreign] Ta sauvegarde est endommagée ou n’en est pas une, donc le jeu repart de zéro.
        [newer] Ta sauvegarde vient d’une version plus récente du jeu, donc le jeu repart de zéro.
       *[damaged] Ta sauvegarde est endommagée, donc le jeu repart de zéro.
    }
save-of-other-game = Cette page avait une sauvegarde de « { $title } », qui ne convient pas.
save-misfits =
    { $count ->
        [one] Le jeu a changé depuis cette sauvegarde : { $count } coup ne convient plus ({ $names }).
       *[other] Le jeu a changé depuis cette sauvegarde : { $count } coups ne conviennent plus ({ $names }).
    }
load-that-save = Cette sauvegarde
load-done = { $name } : chargement terminé.
load-unreadable =
    { $reason ->
        [foreign] { $name } contient des données endommagées, ou n’est pas une sauvegarde. Ta partie n’a pas changé.
        [newer] { $name } vient d’une version plus récente du jeu. Ta partie n’a pas changé.
       *[damaged] { $name } contient des données endommagées. Ta partie n’a pas changé.
    }
load-no-fit = { $name } ne contient aucun coup qui convienne à ce jeu. Ta partie n’a pas changé.
load-other-game = { $name } vient de « { $title } », pas de ce jeu. Ta partie n’a pas changé.

kept-load = Charger
kept-to-file = Vers un fichier
kept-delete = Supprimer
kept-delete-title = Supprimer une sauvegarde
kept-delete-warning = Cette sauvegarde sera perdue pour de bon.
kept-delete-yes = La supprimer
kept-delete-no = La garder
kept-unreadable =
    { $reason ->
        [foreign] Elle est endommagée, ou ce n’est pas une sauvegarde.
        [newer] Elle vient d’une version plus récente du jeu.
       *[damaged] Elle est endommagée.
    }
kept-moves =
    { $count ->
        [0] Aucun coup.
        [one] { $count } coup, avec « { $name } ».
       *[other] { $count } coups, le dernier avec « { $name } ».
    }
kept-before-restart =
    { $count ->
        [one] Avant de recommencer : { $count } coup.
       *[other] Avant de recommencer : { $count } coups.
    }
kept-titled = « { $title } » : { $progress }

hint = Indice
hint-thinking = Je réfléchis…
hint-numbered = Indice { $number } sur { $count } : { $text }
hint-do-it = Fais-le pour moi
hint-won = Tu as gagné. Il n’y a plus rien à résoudre.
hint-unknown = Impossible de trouver un indice à partir d’ici.
hint-unwinnable = Tel qu’il est écrit, ce jeu ne peut pas être gagné. Ce n’est pas ta faute.
hint-dead-end = C’est une impasse : tu ne peux plus gagner à partir d’ici.
hint-go-back = Revenir là où on pouvait encore gagner
hint-gone-back = Te revoilà là où tu pouvais encore gagner.
hint-no-more = Ce jeu ne donne pas d’autre indice pour cette étape.

nudge-look = Quelque chose ici mérite d’être regardé de plus près.
nudge-take = Quelque chose ici vaut la peine d’être emporté.
nudge-use = Quelque chose ici attend d’être résolu.
nudge-drop = Deux objets vont ensemble.
nudge-say = Il reste quelque chose à dire ici.
nudge-elsewhere = Il y a quelque chose à faire dans une autre pièce.
nudge-outside = Il y a quelque chose à faire en dehors de ce gros plan.

hint-quoted = « { $text } »
hint-look = Regarde { $thing }.
hint-way = Pense à ceci : { $thing }. Le chemin commence par { $start }.
hint-way-back = Pense à ceci : { $thing }. Quitte d’abord ce gros plan.
hint-journey = { $first } Une fois là-bas : { $last }
hint-sentences = { $first } { $rest }
step-click =
    { $times ->
        [1] Clique sur { $thing }.
       *[other] Clique { $times } fois sur { $thing }.
    }
step-overlap = Fais-le là où { $thing } chevauche { $others }.
step-aside = Sans relâcher, fais glisser { $others } sur le côté.
step-take = Prends { $thing }.
step-move = Déplace { $thing } vers un endroit libre.
step-drop =
    { $times ->
        [1] Utilise { $thing } sur { $target }.
       *[other] Utilise { $times } fois { $thing } sur { $target }.
    }
step-pile = Empile { $things }, puis fais glisser le tas pour tout déposer d’un coup : { $drops }.
step-pile-drop = { $thing } sur { $target }
step-back = Quitte le gros plan.
step-say = Clique sur { $thing } et dis : { $words }
step-code = Saisis { $code } sur { $thing }.
step-turn = Tourne { $thing } de { $angle }° dans le sens horaire depuis sa position de départ.
step-stretch = Mets { $thing } à { $size } % de sa taille de départ.
step-maze-clear = Joue sur { $thing } et termine un plateau, ou passe le jeu.
step-maze-score =
    { $score ->
        [one] Joue sur { $thing } et marque { $score } point, ou passe le jeu.
       *[other] Joue sur { $thing } et marque { $score } points, ou passe le jeu.
    }
step-answer = La réponse pour { $thing } est { $answer }.
step-pick = Pour { $thing }, choisis { $answer }.
step-match = Pour { $thing }, associe ainsi : { $answer }.
step-sort = Pour { $thing }, classe ainsi : { $answer }.
step-order = Pour { $thing }, l’ordre est : { $answer }.
step-dials = Pour { $thing }, règle les molettes ainsi : { $answer }.
answer-pair = { $piece } avec { $partners }
answer-group = { $partners } dans { $piece }
answer-row = { $first }, { $rest }
answer-groups = { $first } ; { $rest }
