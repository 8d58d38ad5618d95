### The look back at a round.

debrief = Debrief
guess = Guess
words-left = Words left
chance = Chance
likeliest = Likeliest
codes-left = Codes left
ruled-out = Ruled out
hit = { $letter } hit
miss = { $letter } miss
percent = { $number }%
yours = yours
other-letter = { $letter } { $chance }
not-ruled-out = no
by-row = by row { $row }
solver-won = { $misses ->
    [one] The solver won with { $misses } miss: { $letters }.
   *[other] The solver won with { $misses } misses: { $letters }.
}
solver-lost = { $misses ->
    [one] The solver lost with { $misses } miss: { $letters }.
   *[other] The solver lost with { $misses } misses: { $letters }.
}
