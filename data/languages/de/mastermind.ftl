### Mastermind.

name = Mastermind
about = Knack einen Code aus vier Stiften oder sieh zu, wie deiner in fünf Zügen geknackt wird.

red = Rot
orange = Orange
yellow = Gelb
green = Grün
blue = Blau
violet = Violett
cyan = Cyan
pink = Pink
tan = Ton
silver = Silber
empty = Leer
hidden = Verdeckt
peg = Stift { $number }
your-row = Deine Reihe
colours = Farben
backspace = Rücktaste
guesses = Züge
rows = Reihen
role = Rolle
you-break = Du knackst
computer-breaks = Computer knackt
set-a-code = Duell: Code ausdenken
puzzles = Rätsel
options = Optionen
role-and-board = { $role }: { $board }
board = { $rows } Reihen
warnings = Warnungen
table-loading = Der Codeknacker wird geladen …
table-failed = Der Codeknacker für dieses Brett konnte nicht geladen werden.

invitation = Knack den Code: { $pegs } Stifte, Farben auch mehrfach.
invitation-no-repeats = Knack den Code: { $pegs } Stifte, jede Farbe nur einmal.
clue = { $black } am Platz, { $white } woanders.
# Beside a row, on two lines.
row-clue =
    { $black } am Platz,
    { $white } woanders
pegs = { $black } schwarz, { $white } weiß
not-a-colour = Die Farben sind { $letters } oder 1 bis { $last }.
not-one-of-ten = Die Farben sind { $letters } oder 1 bis 9 und 0.
repeated = { $colour } ist doppelt, aber hier gilt jede Farbe nur einmal.
wrong-length = Ein Code hat { $needed } Stifte, nicht { $given }.
no-pegs = Wähl zuerst { $needed } Farben.
row-full = Die Reihe ist voll. Wähle einen Stift zum Ändern.
rows-left = { $count ->
    [one] Noch { $count } Reihe.
   *[other] Noch { $count } Reihen.
}
ruled-out = Die Wertung von Reihe { $row } widerlegt das. Trotzdem? Drück erneut „Raten“.
hint-only = Nimm { $guess }: Nur dieser Code passt.
hint-last = Nimm { $guess }: Das ist einer von { $possible } passenden Codes.
hint = { $worst ->
    [one] Nimm { $guess }: Von { $possible } Codes bleibt höchstens { $worst }.
   *[other] Nimm { $guess }: Von { $possible } Codes bleiben höchstens { $worst }.
}
hint-probe = { $worst ->
    [one] Nimm { $guess } als Test: Von { $possible } Codes bleibt höchstens { $worst }.
   *[other] Nimm { $guess } als Test: Von { $possible } Codes bleiben höchstens { $worst }.
}
cracked = { $rows ->
    [one] In { $rows } Reihe geknackt!
   *[other] In { $rows } Reihen geknackt!
}
out-of-rows = Keine Reihen mehr.
code-was = Der Code war { $code }.
copy-row = Reihe { $row } kopieren
copied = Reihe { $row } ist kopiert.
hold-peg = Stift { $number } festhalten
held = Stift { $number } bleibt, bis du ihn löst.
let-go = Stift { $number } ist gelöst.
all-held = Alle Stifte sind fest. Löse einen für einen neuen Zug.
cross-out = Farben streichen
pick-to-cross = Wähle Farben zum Streichen.
crossed = { $colour } ist gestrichen.
uncrossed = { $colour } ist wieder da.
is-crossed = gestrichen

maker-invitation = Gib einen Code ein und sieh zu, oder behalte ihn im Kopf und werte jeden Zug.
watch = Zusehen
keep-in-head = Im Kopf behalten
score = Werten
check = Prüfen
undo = Zurück
black = schwarz
white = weiß
in-place = am Platz
misplaced = woanders
black-pegs = { $count } schwarz
white-pegs = { $count } weiß
entered = { $black } schwarz, { $white } weiß. Enter bestätigt.
clue-format = Gib zwei Ziffern von 0 bis { $pegs } ein: erst Schwarz, dann Weiß.
impossible-clue = Kein Code ergibt bei diesem Zug diese Wertung. Prüfe sie.
ask-stop = Aufhören? Deine Wertungen gehen verloren.
possible = { $codes ->
    [one] { $codes } Code war möglich
   *[other] { $codes } Codes waren möglich
}
asking = { $codes ->
    [one] Zug { $number } ist { $guess }, noch { $codes } Code möglich.
   *[other] Zug { $number } ist { $guess }, noch { $codes } Codes möglich.
}
solved = { $guesses ->
    [one] Dein Code ist { $code }: in { $guesses } Zug geknackt.
   *[other] Dein Code ist { $code }: in { $guesses } Zügen geknackt.
}
conflict = Die Wertungen widersprechen sich. Ändere eine oder gib zum Prüfen deinen Code ein.
suspect = vielleicht falsch
should-be = richtig wäre { $clue }
change-row = Wertung von Reihe { $row } ändern
rescoring = Gib Reihe { $row }, { $guess }, die richtige Wertung.
correct = Ändern
not-my-code = Das ist nicht mein Code
mistake = Bei { $code } gilt für Reihe { $row }: { $black } schwarz, { $white } weiß.

rules = Knack einen Code aus vier Stiften in { $usual } oder { $longer } Reihen. Jeder Zug bekommt einen schwarzen Stift für jede richtige Farbe an ihrem Platz und einen weißen für jede richtige Farbe woanders.
rules-colours = Die Farben sind R (Rot), O (Orange), Y (Gelb), G (Grün), B (Blau) und V (Violett) oder 1 bis 6 und dürfen mehrfach vorkommen. Sind Warnungen an, melden sie einen Zug, den eine Wertung schon widerlegt hat.
rules-notes = Tipp auf eine gespielte Reihe, um sie zu kopieren. Das Schloss unter einem Stift oder H hält ihn für die nächsten Züge fest. Mit dem durchgestrichenen Kreis oder N streichst du Farben.
rules-boards = Andere Bretter haben bis zu fünf Stifte und zehn Farben, mit oder ohne Doppelte, und jedes zählt eigene Punkte.
rules-code-verdict = Par ist die Zahl der Reihen, die der Computer für denselben Code braucht. Geschick misst, wie nah deine Züge dem kamen, der im Schnitt die wenigsten Codes übrig lässt.
rules-maker = Oder denk dir den Code aus: Gib ihn ein und sieh zu, oder behalte ihn im Kopf und werte jeden Zug. Der Computer sieht nur die Wertungen und knackt jeden der { $codes } Codes in höchstens { $guesses } Zügen.
rules-example = Beim Code { $code } ergibt der Zug { $guess } die Wertung { $black } schwarz, { $white } weiß: Das erste R ist am Platz, G gehört woandershin, und für das zweite R ist kein Stift mehr übrig.
rules-the-code = der Code

usage = Mastermind spielen
usage-role = Den Code des Computers knacken oder dir einen ausdenken; ohne Angabe wirst du gefragt
usage-rows = Wie viele Züge du hast; wird gespeichert
usage-code = Der Code zum Knacken: für den Computer oder, mit --role breaker, für jemand anderen
usage-board = classic, super oder bulls-and-cows; das Brett wird gespeichert
usage-pegs = Ein eigenes Brett mit 3 bis 5 Stiften statt 4
usage-colours = Ebenso mit 4 bis 10 Farben statt 6
usage-no-repeats = Ebenso ohne doppelte Farben im Code
usage-bad-role = die Rollen sind breaker und maker
usage-bad-rows = ein Brett hat 10 oder 12 Reihen
usage-bad-board = die Bretter sind { $names }
