### Reading a word list, and making its link.

limits = Pro Zeile ein Wort oder Ausdruck, auf Wunsch mit Hinweis nach einem Strich. Bis zu { $words } Wörter mit je { $length } Zeichen. Die Liste steckt in ihrem Link, du brauchst also kein Konto.
example =
    Apfel - eine Frucht
    heiße Schokolade - warm und süß
    T-Shirt
words = Wörter
name = Listenname
lives = Leben
save = Speichern
open-file = Datei öffnen
file-failed = Die Datei ließ sich nicht öffnen.
words-read = { $count ->
    [one] { $count } Wort gelesen.
   *[other] { $count } Wörter gelesen.
}
edit-list = Liste ändern
opening-workbook = Arbeitsmappe wird geöffnet …
workbook-failed = Die Arbeitsmappe ließ sich nicht öffnen.
ask-replace = Deine eingegebenen Wörter durch die aus der Datei ersetzen?
replace = Ersetzen
keep-words = Zurück zu den Wörtern oben
unsaved = Diese Änderungen sind noch nicht gespeichert.
overtaken = Diese Liste wurde inzwischen woanders geändert. Wenn du speicherst, bleiben beide Fassungen erhalten.
new-link = Gespeichert. Schick den neuen Link. Ergebnisse vom alten zählen weiter.
discard = Verwerfen
ask-new-list = Die meisten Wörter in „{ $name }“ sind jetzt anders. Ist das eine neue Liste? Dann bleiben die alte und ihre Ergebnisse, wie sie sind.
ask-whose = „{ $name }“ stammt aus einem Link oder einer Datei. Ist sie von jemand anderem, speichere deine eigene Kopie. Ist sie von dir, kannst du die Liste selbst ändern.
save-as-new = Als neue Liste speichern
change-list = Alte Liste ändern
it-is-mine = Sie ist von mir
corrected = „{ $new }“ berichtigt „{ $old }“ und behält die Ergebnisse dazu.
another-word = Es ist ein anderes Wort

table = So eingelesen
separator = Trennung
choose-encoding = Kodierung
has-header = Erste Zeile ist Kopfzeile
word-column = Wortspalte
clue-column = Hinweisspalte
column = { $number }: { $text }
every-column = jede Zelle
no-column = keine
swap = Tauschen
word = Wort
clue = Hinweis
unused = Ungenutzt
make-lists = { $count } Listen anlegen
more-rows = { $count ->
    [one] { $count } weitere Zeile
   *[other] { $count } weitere Zeilen
}

too-large = Das sind über { $megabytes } MB. Größer darf eine Liste nicht sein.
too-large-unpacked = Die Arbeitsmappe hat entpackt über { $megabytes } MB. Kopiere die Wörter und füge sie ein.
damaged-workbook = Die Arbeitsmappe ist beschädigt oder unvollständig. Speichere sie neu, oder kopiere die Wörter und füge sie ein.
document = Das ist ein Dokument oder eine alte oder passwortgeschützte Arbeitsmappe. Speichere die Datei als .xlsx, CSV oder reinen Text, oder kopiere die Wörter und füge sie ein.
binary = Das ist keine Textdatei. Nimm CSV oder reinen Text, oder kopiere die Wörter und füge sie ein.
unknown-encoding = Die Datei ist in UTF-32 kodiert. Speichere sie als UTF-8 (in der Tabellenkalkulation „CSV UTF-8“).
no-words = Es gibt keine Wörter zum Spielen.
too-many-words = Eine Liste fasst höchstens { $most } Wörter. Mach zwei daraus.
name-too-long = Der Name darf höchstens { $most } Zeichen haben.
bad-lives = Möglich sind 1 bis { $most } Leben.

tab = Tabulator
semicolon = Semikolon
comma = Komma
space = Leerzeichen
gap = große Lücke
dash = Strich
colon = Doppelpunkt
equals = Zeichen =
slash = Schrägstrich
brackets = Klammern
no-separator = keine
candidate = { $preview } ({ $encoding })

# The other way to read what a note is about.
is-header = Als Kopfzeile
is-no-header = Als Wort
split-at = Trennung: { $separator }
split-into-words = In Wörter trennen
all-words = Alles sind Wörter
as-pairs = Wort und Hinweis

more-notes = { $count ->
    [one] { $count } weitere Meldung
   *[other] { $count } weitere Meldungen
}
encoding = Zeile { $line }: kein UTF-8, daher als { $encoding } gelesen. Prüfe Umlaute und Akzente.
title = Zeile { $line }: „{ $text }“ wurde als Listenname übernommen.
header = Zeile { $line }: als Kopfzeile gelesen.
maybe-header = Zeile { $line }: als Wort gelesen, ist aber vielleicht eine Kopfzeile.
sections = Das sieht nach { $count } Listen aus, darunter { $names }. Sie werden als eine gelesen.
other-separator = Trennung der Zeilen: { $used }. Ebenfalls möglich: { $other }.
unclosed-quote = Zeile { $line }: Ein Anführungszeichen wird nie geschlossen und bleibt als Text stehen.
remark = Zeile { $line }: „{ $text }“ wurde als Kommentar übergangen.
extra-cells = Zeile { $line }: Alle Spalten außer Wort und Hinweis entfallen.
runs-on = Zeile { $line }: Der Text in Anführungszeichen reicht bis Zeile { $last } und wurde als eine Zelle gelesen.
every-cell = Zeile { $line }: als mehrere Wörter ohne Hinweise gelesen.
word-and-clue = Zeile { $line }: als Wort mit Hinweis gelesen.
one-phrase = Zeile { $line }: als ein Ausdruck gelesen.
duplicate = Zeile { $line }: „{ $text }“ steht schon in Zeile { $first } und zählt nur einmal.
no-word = Zeile { $line } entfällt: Sie enthält kein Wort.
no-letters = Zeile { $line }: „{ $text }“ entfällt: Es hat keinen Buchstaben zum Raten.
word-too-long = Zeile { $line }: „{ $text }“ entfällt: Es hat über { $most } Zeichen.
control = Zeile { $line }: „{ $text }“ entfällt: Es enthält ein Steuerzeichen.
invisible = Zeile { $line }: „{ $text }“ entfällt: Es enthält ein unsichtbares Zeichen (U+{ $number }).
no-key = Zeile { $line }: „{ $text }“ entfällt: Für „{ $character }“ gibt es keine Taste.
clue-too-long = Zeile { $line }: „{ $text }“ entfällt: Der Hinweis hat über { $most } Zeichen.
near-form = „{ $form }“ ähnelt „{ $word }“ und könnte das Wort verraten.
other-language = Sind diese Wörter in einer anderen Sprache? Vielleicht in dieser: { $language }.
use-language = { $language } wählen
