### The look back at a round.

debrief = Analyse
guess = Zug
words-left = Wörter danach
chance = Chance
likeliest = Bester Buchstabe
codes-left = Codes danach
ruled-out = Widerlegt
start = Start
hit = { $letter } Treffer
miss = { $letter } Fehler
percent = { $number } %
yours = deiner
hinted = Tipp
other-letter = { $letter } { $chance }
not-ruled-out = nein
by-row = von Reihe { $row }

marked = { $guess } ★
cut-words = ★ { $guess } brachte am meisten: von { $before } Wörtern auf { $after }.
cut-codes = ★ { $guess } brachte am meisten: von { $before } Codes auf { $after }.
costliest = ★ { $letter } kostete am meisten: Die Chance lag bei { $chance }, für { $likeliest } bei { $its_chance }.
one-word-left = Als nur noch ein Wort passte: { $guesses }.
solver-won = { $misses ->
    [one] Der Computer gewann mit { $misses } Fehler: { $letters }.
   *[other] Der Computer gewann mit { $misses } Fehlern: { $letters }.
}
solver-lost = { $misses ->
    [one] Der Computer verlor mit { $misses } Fehler: { $letters }.
   *[other] Der Computer verlor mit { $misses } Fehlern: { $letters }.
}
