### Decrypt, the main game.

name = Decrypt
about = Knack das Wort: fünf Buchstaben, einer nach dem anderen. Kostenlose Spiele zum Codeknacken, auch offline.

set-a-word = Duell
level-attempts = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
level = Stufe
invitation = Knack das Wort: fünf Buchstaben, einer nach dem anderen.
welcome = Willkommen! Knack das Wort: fünf Buchstaben, einer nach dem anderen. Jeder falsche kostet einen Versuch. Wähle einen und leg los.

rules = Errate das verborgene Wort: fünf Buchstaben, einer nach dem anderen.
rules-more = Ein richtiger Buchstabe erscheint überall, wo er vorkommt. Ein falscher kostet einen Versuch und steht dann unter „Benutzt“. Sonst kostet nichts einen Versuch.
# Five letters, for the picture of a round.
rules-pictured-word = insel
rules-pictured-win = Alle fünf gefunden: Sieg.
rules-levels = Auf Leicht hast du { $easy } Versuche und die häufigsten Wörter, auf Mittel { $medium } und auf Schwer { $hard } Versuche. Jedes Wort ist damit zu schaffen, und keines wiederholt sich, bevor alle seiner Stufe dran waren.
rules-par = Par ist die Zahl der Fehler, die der Computer beim selben Wort macht: Er kennt die Liste und spielt immer den Buchstaben, der in den meisten passenden Wörtern steckt.
rules-skill = Geschick (0 bis 100) zeigt, wie gut die Chancen deiner Buchstaben im Vergleich zu diesem besten Buchstaben waren, ob Treffer oder nicht. Züge nach einem Tipp zählen nicht mit, ebenso wenig solche, bei denen nur noch ein Wort passt.

usage-level = Die Stufe von Decrypt; wird gespeichert
usage-misplaced-level = --level gilt für das Hauptspiel, das keinen Befehl braucht
