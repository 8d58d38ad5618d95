### One code fits.

name = Ein Code passt
about = Jeden Tag ein reines Logikrätsel: ein paar gewertete Mastermind-Reihen und nur ein Code, der passt.

today = Heute
puzzle = Rätsel
the-code = Der Code
another = Noch eins
ask-another = Noch ein Rätsel?

making = Das Rätsel entsteht …
daily = Rätsel Nr. { $number }, { $grade }.
on-board = { $board }.
nearest = Am nächsten kommt auf diesem Brett: { $grade }.
invitation = Nur ein Code passt zu diesen Reihen. Welcher?
breach = { $answer } passt nicht zu Reihe { $row }: Das gäbe { $black } am Platz und { $white } woanders.
tries-left = { $count ->
    [one] Noch { $count } Versuch.
   *[other] Noch { $count } Versuche.
}

first-time = Auf Anhieb gelöst!
solved = In { $tries } Versuchen gelöst!
out-of-tries = Keine Versuche mehr.
share-won = { $tries ->
    [one] Ein Code passt Nr. { $number }: mit { $tries } Versuch gelöst
   *[other] Ein Code passt Nr. { $number }: mit { $tries } Versuchen gelöst
}
share-lost = Ein Code passt Nr. { $number }: nicht gelöst

rules = Genau ein Code passt zu den gewerteten Reihen, und jede Reihe wird gebraucht. Du hast { $tries } Versuche: Bei einem Fehler siehst du, welche Reihe widerspricht.
rules-kinds = Es gibt ein Rätsel pro Tag für alle und beliebig viele auf deinem Brett.
rules-grades = Bei Leicht genügt eine Reihe nach der anderen, Mittel braucht zwei zugleich und Schwer drei oder mehr.

usage-puzzle = Den einzigen Code finden, der zu einigen Reihen passt: das Rätsel des Tages, dann weitere
usage-grade = Ein Rätsel dieser Stufe statt des heutigen
