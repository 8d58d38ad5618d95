### The daily word.

invitation = One word a day, the same for everyone. Pick a letter.
number = #{ $number }
ready = Today's word is ready.
play-today = Play today's
next-in-minutes = Next word in { $minutes } min.
next-in-hours = Next word in { $hours } h { $minutes } min.
word-of = This is the word of { $date }.
ask-leave = Leave yesterday's word unfinished? That ends your streak of { $streak }.
leave-it = Leave it
played-won = { $misses ->
    [one] You have played Daily #{ $number }: won with { $misses } miss.
   *[other] You have played Daily #{ $number }: won with { $misses } misses.
}
played-hinted = { $misses ->
    [one] You have played Daily #{ $number }: won with { $misses } miss and hints.
   *[other] You have played Daily #{ $number }: won with { $misses } misses and hints.
}
played-lost = You have played Daily #{ $number }: lost.
played = You have played Daily #{ $number }.
