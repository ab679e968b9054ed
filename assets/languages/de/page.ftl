### Model-translated from English.

needs-javascript = Dieses Spiel braucht JavaScript.
how-to-play = Klicke oder tippe Dinge an, oder ziehe eins auf ein anderes.
restart = Neustart
play-again = Noch mal spielen
undo = Rückgängig
outline = Umrisse
mute = Ton aus
close = Schließen
journal = Tagebuch
menu = Menü
zoom = Zoom
begin = Anfangen
inventory = Inventar
inventory-empty = Was du mitnimmst, liegt hier.
inventory-holding = In der Hand: { $label }. Tippe auf das Ziel oder noch einmal auf den Gegenstand.
the-room = Der Raum
messages = Meldungen
things = Dinge
more-pages = Mehr
move-undone = Der letzte Zug ist zurückgenommen.
restart-undone = Der Neustart ist zurückgenommen.

cannot-load = Dieses Spiel lässt sich nicht laden
has-stopped = Das Spiel wurde abgebrochen
warning = WARNUNG: { $text }
picture-damaged = Das Bild { $name } ist beschädigt.
picture-missing = Das Bild { $name } fehlt.
picture-placeholder = Bild fehlt

taken = Eingesteckt: { $label }.
carried = Du hast dabei: { $label }. Ziehe den Gegenstand dorthin, wo er gebraucht wird.
nothing-comes = Das bringt nichts.
it-turns = Das lässt sich drehen. Ziehe es im Kreis und lass los.
it-stretches = Das ändert seine Größe. Ziehe den Rand nach außen oder innen und lass los.

use-on = „{ $held }“ mit „{ $label }“ benutzen
use-alone = „{ $label }“ allein benutzen
in-inventory = { $label }, im Inventar
nothing-comes-on = Es bringt nichts, „{ $held }“ mit „{ $label }“ zu benutzen.
nothing-comes-alone = Es bringt nichts, „{ $label }“ allein zu benutzen.
holding = In der Hand: { $label }. Wähle, womit du den Gegenstand benutzen willst, oder drücke Escape.
holding-usable = In der Hand: { $label }. Wähle, womit du den Gegenstand benutzen willst, wähle ihn noch einmal, um ihn allein zu benutzen, oder drücke Escape.
no-longer-holding = Nicht mehr in der Hand: { $label }.
in-the-way = Etwas versperrt den Weg zu „{ $label }“.
thing-view = { $label }, { $words }
thing-view-ended = { $label }, nicht mehr: { $words }
slider-help = Stelle mit den Pfeiltasten ein und lass mit der Eingabetaste los.
slider-angle = { $value } Grad im Uhrzeigersinn
slider-size = { $value } Prozent
nothing-at-angle = Bei { $value } Grad im Uhrzeigersinn passiert nichts.
nothing-at-size = Bei { $value } Prozent passiert nichts.

keypad-entered = Bisher eingegeben
keypad-digits =
    { $count ->
        [one] Gib { $count } Ziffer ein.
       *[other] Gib { $count } Ziffern ein.
    }
keypad-letters = Gib { $count } Buchstaben ein.
keypad-keys = Gib { $count } Zeichen ein.
keypad-wrong = { $attempt } ist nicht der Code.
keypad-erase = Löschen

saves = Spielstände
saves-on = Dein Fortschritt wird nach jedem Zug in diesem Browser gespeichert.
saves-off = In diesem Browser wird nicht gespeichert.
saves-to-file = In Datei speichern
saves-from-file = Aus Datei laden
saves-earlier = Frühere Spielstände
saving-stopped = Es wird nicht gespeichert, weil der Speicher dieses Browsers gesperrt oder voll ist. Unter „Spielstände“ kannst du trotzdem in eine Datei speichern.
saving-works = Das Speichern funktioniert wieder.
save-other-tab = Dieses Spiel ist auch in einem anderen Tab offen. Dieser hier ist jetzt auf demselben Stand.
save-kept = Der Spielstand bleibt unter „Spielstände“ unverändert erhalten.
save-unreadable =
    { $reason ->
        [foreign] Dein Spielstand ist beschädigt oder gar keiner, darum beginnt das Spiel von vorn.
        [newer] Dein Spielstand stammt aus einer neueren Version des Spiels, darum beginnt das Spiel von vorn.
       *[damaged] Dein Spielstand ist beschädigt, darum beginnt das Spiel von vorn.
    }
save-of-other-game = Diese Seite hatte einen Spielstand von „{ $title }“, der nicht passt.
save-misfits =
    { $count ->
        [one] Das Spiel hat sich seit diesem Spielstand geändert: { $count } Zug passt nicht mehr ({ $names }).
       *[other] Das Spiel hat sich seit diesem Spielstand geändert: { $count } Züge passen nicht mehr ({ $names }).
    }
load-that-save = Dieser Spielstand
load-done = { $name } ist geladen.
load-unreadable =
    { $reason ->
        [foreign] { $name } ist beschädigt oder kein Spielstand. Dein Spiel bleibt, wie es war.
        [newer] { $name } stammt aus einer neueren Version des Spiels. Dein Spiel bleibt, wie es war.
       *[damaged] { $name } ist beschädigt. Dein Spiel bleibt, wie es war.
    }
load-no-fit = { $name } enthält keinen Zug, der zu diesem Spiel passt. Dein Spiel bleibt, wie es war.
load-other-game = { $name } gehört zu „{ $title }“, nicht zu diesem Spiel. Dein Spiel bleibt, wie es war.

kept-load = Laden
kept-to-file = In Datei
kept-delete = Löschen
kept-delete-title = Spielstand löschen
kept-delete-warning = Dieser Spielstand ist dann für immer weg.
kept-delete-yes = Löschen
kept-delete-no = Behalten
kept-unreadable =
    { $reason ->
        [foreign] Er ist beschädigt oder kein Spielstand.
        [newer] Er stammt aus einer neueren Version des Spiels.
       *[damaged] Er ist beschädigt.
    }
kept-moves =
    { $count ->
        [0] Keine Züge.
        [one] { $count } Zug, mit „{ $name }“.
       *[other] { $count } Züge, zuletzt mit „{ $name }“.
    }
kept-before-restart =
    { $count ->
        [one] Vor dem Neustart: { $count } Zug.
       *[other] Vor dem Neustart: { $count } Züge.
    }
kept-titled = „{ $title }“: { $progress }

hint = Tipp
hint-thinking = Einen Moment…
hint-numbered = Tipp { $number } von { $count }: { $text }
hint-do-it = Mach es für mich
hint-won = Du hast gewonnen. Es gibt nichts mehr zu lösen.
hint-unknown = Von hier aus ließ sich kein Tipp finden.
hint-unwinnable = So wie dieses Spiel geschrieben ist, lässt es sich nicht gewinnen. Das liegt nicht an dir.
hint-dead-end = Das ist eine Sackgasse: Von hier aus kannst du nicht mehr gewinnen.
hint-go-back = Zurück dorthin, wo es noch zu gewinnen war
hint-gone-back = Du bist wieder dort, wo du noch gewinnen kannst.
hint-no-more = Für diesen Schritt gibt das Spiel keine weiteren Tipps.

nudge-look = Etwas hier solltest du dir genauer ansehen.
nudge-take = Etwas hier solltest du mitnehmen.
nudge-use = Etwas hier wartet darauf, gelöst zu werden.
nudge-drop = Zwei Dinge gehören zusammen.
nudge-say = Hier gibt es noch etwas zu sagen.
nudge-elsewhere = In einem anderen Raum gibt es etwas zu tun.
nudge-outside = Außerhalb dieser Nahansicht gibt es etwas zu tun.

hint-quoted = „{ $text }“
hint-look = Sieh dir { $thing } an.
hint-way = Denk an { $thing }. Der Weg dorthin beginnt bei { $start }.
hint-way-back = Denk an { $thing }. Verlasse zuerst diese Nahansicht.
hint-journey = { $first } Wenn du dort bist: { $last }
hint-sentences = { $first } { $rest }
step-click =
    { $times ->
        [1] Klicke auf { $thing }.
       *[other] Klicke { $times }-mal auf { $thing }.
    }
step-overlap = Tu das dort, wo sich { $thing } mit { $others } überlappt.
step-aside = Ziehe dabei { $others } zur Seite, ohne loszulassen.
step-take = Nimm { $thing } mit.
step-move = Schiebe { $thing } an eine freie Stelle.
step-drop =
    { $times ->
        [1] Benutze { $thing } mit { $target }.
       *[other] Benutze { $thing } { $times }-mal mit { $target }.
    }
step-pile = Staple { $things } und ziehe den Stapel so, dass alles zugleich landet: { $drops }.
step-pile-drop = { $thing } auf { $target }
step-back = Verlasse die Nahansicht.
step-say = Klicke auf { $thing } und sage: { $words }
step-code = Gib bei { $thing } den Code { $code } ein.
step-turn = Drehe { $thing } aus der Anfangsstellung um { $angle }° im Uhrzeigersinn.
step-stretch = Bringe { $thing } auf { $size } % der Anfangsgröße.
step-maze-clear = Spiele an { $thing } und räume ein Spielfeld ab, oder überspringe das Spiel.
step-maze-score =
    { $score ->
        [one] Spiele an { $thing } und hole { $score } Punkt, oder überspringe das Spiel.
       *[other] Spiele an { $thing } und hole { $score } Punkte, oder überspringe das Spiel.
    }
step-answer = Die Antwort für { $thing } lautet { $answer }.
step-pick = Wähle bei { $thing } die Antwort { $answer }.
step-match = Bilde bei { $thing } diese Paare: { $answer }.
step-sort = Sortiere bei { $thing } so: { $answer }.
step-order = Bei { $thing } ist die Reihenfolge: { $answer }.
step-dials = Stelle bei { $thing } die Rädchen so ein: { $answer }.
answer-pair = { $piece } mit { $partners }
answer-group = { $partners } zu { $piece }
answer-row = { $first }, { $rest }
answer-groups = { $first }; { $rest }
