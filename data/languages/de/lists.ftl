### The shelf of lists, and sharing one.

new-list = Neue Liste
none-yet = Jede Liste, die du erstellst oder über einen Link spielst, bleibt hier auf diesem Gerät.
paste = Oder Listen-Link einfügen
untitled = Liste ohne Namen
words = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
from-a-link = { $words }, aus einem Link oder einer Datei
starting = { $words }: { $first } …
saved = { $summary } · gespeichert am { $when }
version = Fassung { $number } von { $count }. Diese Liste wurde an mehreren Orten geändert, daher bleibt jede Fassung erhalten. Lösche auf jedem Gerät die, die du nicht brauchst.
play = Start
play-here = Hier spielen:
edit = Ändern
duplicate = Kopieren
delete = Löschen
undo = Rückgängig
undo-edit = Letzte Änderung zurücknehmen
edit-undone = Die Liste ist wieder wie vor der letzten Änderung. Drück noch mal, um die Änderung zurückzuholen.
deleted = „{ $name }“ wurde gelöscht.
copy-name = { $name } ({ $number })
part-name = { $name } { $number }/{ $total }
ask-edit = Beim Ändern siehst du alle Lösungen. Weiter?
full = Der Speicher ist voll oder gesperrt, daher wurde nichts gespeichert. Links funktionieren weiterhin. Lösche eine Liste, um Platz zu schaffen.

activity = Übung
link-starts = Der Link startet diese Übung:
language = Sprache
other-language = Andere
lock = Schloss statt Galgen
capitals = Groß/klein zählt

suggest = Meine Optionen mitgeben
about-suggesting = Der Link öffnet sich mit deiner Wahl für Sprache, Tasten, Design und Buchstaben. Die Optionen der anderen ändert er nicht.
link = Link
copy-link = Link kopieren
show-qr-code = QR-Code zeigen
qr-code = QR-Code des Links
no-qr-code = Dieser Link ist zu lang für einen QR-Code. Verschick den Link oder teile die Liste auf.
save-picture = Als Bild speichern
close = Schließen
long-link = Dieser Link hat { $length } Zeichen. Schul- und Chat-Apps schneiden Links mit über { $most } Zeichen manchmal ab.
split = Liste aufteilen
save-file = Als Datei speichern
# A file's name, where the list has none.
file-name = Wörter
