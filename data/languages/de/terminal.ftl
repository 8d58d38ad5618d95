### The terminal's prompts.

error = Fehler: { $cause }
warning = Warnung: { $trouble } ({ $file })
about-file = { $file }: { $cause }
cannot-read = { $file } lässt sich nicht lesen: { $cause }
cannot-write = { $file } lässt sich nicht schreiben: { $cause }
to-change = So änderst du das: { $flags }
other-encodings = Mit --encoding ginge auch { $others }.
no-such-list = { $count ->
    [one] sie enthält { $count } Liste
   *[other] sie enthält { $count } Listen
}
is-hand-in = dieser Link ist eine Abgabe: Öffne ihn im Browser
not-written = der Spielstand ließ sich nicht schreiben, daher wurde nichts geändert
unreadable = Das war kein lesbarer Text. Versuch es noch mal.
no-such-command = Diesen Befehl gibt es hier nicht. :help zeigt alle.
yes-or-no = { $question } (j/n)
# The answers that count, with commas between.
yes = j,ja,y,yes
no = nein,n,no
type-yes-or-no = Gib j oder n ein.
type-a-choice = Gib einen Namen oder eine Zahl von 1 bis { $count } ein.

help-help = diese Hilfe zeigen
help-hint = der nächste Zug des Computers
help-restart = diese Runde aufgeben und eine neue starten
help-skip = dieses Wort als falsch zählen und weiterspielen
help-today = dieses Wort aufschieben und das heutige spielen
help-undo = die letzte Wertung zurücknehmen
help-end = die Partie beenden und ihren Stand löschen
help-picture = zwischen Galgen und Schloss wechseln
help-warnings = Warnungen vor schon widerlegten Zügen ein- oder ausschalten
help-quit = beenden; die Runde wird gespeichert

hint-offer = :hint gibt einen Tipp. { $cost }
play-again = Noch mal?
moved-on = Diese Runde wurde in einem anderen Fenster weitergespielt.
nothing-to-give-up = Es gibt noch nichts aufzugeben. Mit :quit gehst du ohne Verlust.
open-round-first = Erst kommt deine offene Runde ({ $kind }). Mit :restart gibst du sie auf.
score = Punkte { $score } (Rekord { $best })
to-share = Zum Teilen:

letter = Buchstabe
letter-or-word = Buchstabe oder ganzes Wort
wrong-letters = Falsche Buchstaben: { $letters }
right-letters = Richtige Buchstaben: { $letters }
turns-and-errors = Züge { $turns }   Fehler { $errors }
nothing-found = (noch kein Treffer)
clue = Hinweis: { $clue }
letters = Buchstaben: { $letters }
daily-heading = Tageswort Nr. { $number }, { $date }
today-command = :today startet das heutige Wort.
shared-word = Ein geteiltes Wort, { $level }
place-in-list = Wort { $number } von { $total }
next-word = Nächstes Wort?
missed-words = Fehlerwörter üben?
look = Ansehen, dann mit Enter abdecken
right-so-far = Bisher richtig: { $right } von { $total }
under-heading = { $heading }: { $words }

send-one-back = Revanche?
next-turn = Nächste Runde?
use-it = Trotzdem nehmen?
by-handing-over = Tastatur übergeben
by-link = Link zum Verschicken

as-breaker = Knacken: Du knackst den Code
as-maker = Ausdenken: Der Computer knackt deinen
as-solver = Rätsel: Nur ein Code passt
warnings-on = Warnungen sind an.
warnings-off = Warnungen sind aus.
notes = In einem Zug übernimmt ein Punkt diesen Stift aus der letzten Reihe, wie in R..B, und 2=R..B nimmt sie aus Reihe 2. Mit -RG streichst du Farben als Notiz oder holst sie zurück.
crossed-out = Gestrichen
no-such-row = Diese Reihe gibt es nicht.
no-row-yet = Ein Punkt übernimmt einen Stift der letzten Reihe, und es gibt noch keine.
how = Wie
by-watching = Zusehen: Code eingeben
by-scoring = Werten: Code im Kopf behalten
your-code = Dein Code
code-or-undo = Dein Code oder :undo
black-and-white = Schwarz und Weiß
no-clue-yet = Es gibt keine Wertung zum Zurücknehmen.
rescore = Um eine frühere Wertung zu ändern, nenne erst die Reihe: 2=1 0 gibt Reihe 2 einmal Schwarz und kein Weiß.
ask-correct = Korrigieren?

run-to-play = Starte decrypt, um zu spielen.
calendar-key = + gewonnen   x verloren   ~ begonnen   ( ) nachgeholt   [ ] heute
play-a-date = decrypt daily --date { $date } startet ein früheres Wort.
ask-overwrite = Die Datei gibt es schon. Überschreiben?
exported = Spielstand exportiert.
unchanged = Nichts wurde geändert.
ask-lists-only = Nur die Listen und Ergebnisse hinzufügen?
