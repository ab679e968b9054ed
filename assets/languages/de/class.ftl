### Model-translated from English.

clock-left = Verbleibende Zeit
clock-overtime = Überzogene Zeit
clock-minutes =
    { $minutes ->
        [one] Noch { $minutes } Minute.
       *[other] Noch { $minutes } Minuten.
    }
clock-out = Die Zeit ist um.

end-won = Ende
end-out-of-time = Die Zeit ist um
end-time-words = Die Zeit ist abgelaufen, bevor du fertig warst.

card = Ergebnis
card-finished = Geschafft
card-late = Nach Ablauf der Zeit geschafft
card-out-of-time = Nicht geschafft
card-name = Name
card-name-prompt = Gib deinen Namen ein
card-date = Datum
card-time = Zeit
card-questions = Gelöste Fragen
card-hints = Tipps
card-wrong = Falsche Antworten
card-attempt = Versuch
card-breaks = Pausen
card-score = Punkte
card-line = { $label }: { $value }
card-save = Bild speichern
card-copy = Text kopieren
card-try-again = Neuer Versuch
card-as-text = Das Ergebnis als Text
card-copied = Kopiert. Füge es dort ein, wo du es abgibst.
card-no-clipboard = Diese Seite darf nicht kopieren. Kopiere den Text unten selbst oder mach ein Bildschirmfoto.
card-maybe-no-download = Wenn kein Bild gespeichert wurde, darf diese Seite nichts herunterladen. Mach ein Bildschirmfoto oder kopiere den Text unten.

lms-review = Du siehst dir das Spiel nur an: Was du jetzt tust, wird nicht gespeichert.
lms-unreachable = Die Lernplattform antwortet nicht, deshalb wird nichts gespeichert. Öffne die Aktivität noch einmal.
lms-failing = Die Lernplattform hat deinen Fortschritt nicht gespeichert. Prüfe deine Verbindung und bewahre dein Ergebnis auf.
lms-other-game = Das Spiel hat sich seit dem letzten Mal geändert und beginnt deshalb von vorn.
lms-misfits = Das Spiel hat sich seit dem letzten Mal geändert, und einige deiner Züge passen nicht mehr.
