### Model-translated from English.

## Every panel

panel-back = Zurück
panel-peek = In den Raum schauen
panel-latest = Letzte Meldung: { $text }
panel-wrong = Das stimmt nicht. Versuch es noch einmal.
panel-check = Prüfen

## A carried item with a close-up, by keyboard

panel-look-at = Ansehen: { $label }
panel-holding = In der Hand: { $label }. Wähle ein Ziel, wähle den Gegenstand noch einmal, um ihn anzusehen, oder drücke Escape.

## A typed answer

panel-your-answer = Deine Antwort
panel-answer = Antworten
panel-type-first = Gib zuerst eine Antwort ein.

## Multiple choice, and conversations

panel-pick-how = Wähle eine Antwort.
panel-tried = Schon versucht
panel-options = Was du sagen kannst

## Pairs and groups

panel-cards = Karten
panel-match-how = Wähle eine Karte und dann ihr Gegenstück, oder zieh sie hin.
panel-groups-how = Wähle eine Karte und dann ihre Gruppe, oder zieh sie hin.
panel-match-first = Bilde zuerst alle Paare.
panel-groups-first = Leg zuerst jede Karte in eine Gruppe.
panel-placed = { $piece }, liegt bei: { $place }
panel-put-back = Zurückgelegt: { $piece }

## Steps in order

panel-order-how = Zieh die Karten an ihren Platz, oder wähle zwei zum Tauschen.
panel-step = { $piece }, { $number } von { $count }
panel-step-held = Verschiebe die Karte mit den Pfeiltasten und drücke Enter, oder wähle eine zweite zum Tauschen.

## A lock

panel-lock-how = Dreh die Rädchen nach oben oder unten.
panel-open = Öffnen
panel-dial = Rädchen { $number }
panel-dial-turn = Rädchen { $number } drehen auf: { $face }
