### One code fits.

name = One code fits
about = A daily puzzle of pure logic: a few scored rows of Mastermind, and only one code that fits them.

today = Today
puzzle = Puzzle
the-code = The code
another = Another
ask-another = Another puzzle?

making = Setting a puzzle…
daily = Puzzle #{ $number }, { $grade }.
on-board = { $board }.
nearest = The nearest that this board gave is { $grade }.
invitation = Only one code fits these rows. Which?
breach = { $answer } breaks row { $row }: it gives { $black } in place and { $white } misplaced.
tries-left = { $count ->
    [one] { $count } try left.
   *[other] { $count } tries left.
}

first-time = Solved first time!
solved = Solved in { $tries } tries!
out-of-tries = Out of tries.
share-won = { $tries ->
    [one] One code fits #{ $number }: solved in { $tries } try
   *[other] One code fits #{ $number }: solved in { $tries } tries
}
share-lost = One code fits #{ $number }: it beat me

rules = Exactly one code fits the scored rows, and every row is needed. Name it within { $tries } tries: a wrong answer is shown the row that it breaks.
rules-kinds = There is one a day for everyone, and as many more as you like on your own board.
rules-grades = Easy yields to one row at a time, Medium needs two rows together, and Hard three or more.

usage-puzzle = Name the one code that fits some rows: today's puzzle, and then more
usage-grade = A puzzle of this grade, rather than today's
