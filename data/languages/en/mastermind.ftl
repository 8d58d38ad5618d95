### Mastermind.

name = Mastermind
about = Break a code of four pegs, or watch yours fall in five guesses.

red = Red
orange = Orange
yellow = Yellow
green = Green
blue = Blue
violet = Violet
cyan = Cyan
pink = Pink
tan = Tan
silver = Silver
empty = Empty
hidden = Hidden
peg = Peg { $number }
your-row = Your row
colours = Colours
backspace = Backspace
guesses = Guesses
rows = Rows
role = Role
you-break = You break
computer-breaks = Computer breaks
set-a-code = Set a code
puzzles = Puzzles
options = Options
role-and-board = { $role }: { $board }
board = { $rows } rows
warnings = Warnings
table-loading = The codebreaker is loading…
table-failed = The codebreaker for this board could not be loaded.

invitation = Break the code: { $pegs } pegs, repeats allowed.
invitation-no-repeats = Break the code: { $pegs } pegs, no repeats.
clue = { $black } in place, { $white } misplaced.
# Beside a row, on two lines.
row-clue =
    { $black } in place,
    { $white } misplaced
pegs = { $black } black, { $white } white
not-a-colour = The colours are { $letters }, or 1 to { $last }.
not-one-of-ten = The colours are { $letters }, or 1 to 9 and 0.
repeated = { $colour } is repeated, and this board has no repeats.
wrong-length = A code has { $needed } pegs, not { $given }.
no-pegs = Pick { $needed } colours first.
row-full = The row is full. Pick a peg to change it.
rows-left = { $count ->
    [one] { $count } row left.
   *[other] { $count } rows left.
}
ruled-out = Row { $row }'s clue rules this out. Guess again to play it anyway.
hint-only = Try { $guess }: it is the only code that fits.
hint-last = Try { $guess }: it is one of the { $possible } codes that fit.
hint = Try { $guess }: of { $possible } codes it leaves { $worst } at most.
hint-probe = Try { $guess } for its clue: of { $possible } codes it leaves { $worst } at most.
cracked = { $rows ->
    [one] Cracked in { $rows } row!
   *[other] Cracked in { $rows } rows!
}
out-of-rows = Out of rows.
code-was = The code was { $code }.
copy-row = Copy row { $row }
copied = Row { $row } is copied.
hold-peg = Hold peg { $number }
held = Peg { $number } is held until you unlock it.
let-go = Peg { $number } is no longer held.
all-held = Every peg is held. Unlock one to play another guess.
cross-out = Cross out colours
pick-to-cross = Pick the colours to cross out.
crossed = { $colour } is crossed out.
uncrossed = { $colour } is back.
is-crossed = crossed out

maker-invitation = Enter a code and watch it fall, or keep it in your head and score each guess.
watch = Watch
keep-in-head = Keep it in my head
score = Score
check = Check
undo = Undo
black = black
white = white
in-place = in place
misplaced = misplaced
black-pegs = { $count } black
white-pegs = { $count } white
entered = { $black } black, { $white } white. Enter scores it.
clue-format = Type two digits from 0 to { $pegs }: the black pegs, then the white.
impossible-clue = No code gives that clue to this guess. Check it again.
ask-stop = Stop? The clues that you have given are dropped.
possible = { $codes ->
    [one] { $codes } code was possible
   *[other] { $codes } codes were possible
}
asking = { $codes ->
    [one] Guess { $number } is { $guess }, with { $codes } code possible.
   *[other] Guess { $number } is { $guess }, with { $codes } codes possible.
}
solved = { $guesses ->
    [one] Your code is { $code }: cracked in { $guesses } guess.
   *[other] Your code is { $code }: cracked in { $guesses } guesses.
}
conflict = These clues conflict. Change a row's clue, or enter your code to find the slip.
suspect = may be wrong
should-be = should be { $clue }
change-row = Change row { $row }'s clue
rescoring = Give row { $row }, { $guess }, its right clue.
correct = Correct
not-my-code = That is not my code
mistake = For { $code }, row { $row } should be { $black } black, { $white } white.

rules = Break a code of four pegs in { $usual } rows, or { $longer }. Each guess earns a black peg for a right colour in its place, and a white one for a right colour elsewhere.
rules-colours = The colours are R, O, Y, G, B and V, or 1 to 6, and may repeat. Warnings, if on, point out a guess that a clue has ruled out.
rules-notes = Tap a played row to copy it. The padlock under a peg, or H, holds it for your next guesses. The struck circle, or N, lets you cross out colours.
rules-boards = Other boards have up to five pegs and ten colours, with repeats or without, and each keeps its own score.
rules-code-verdict = Par is the computer's rows on the same code. Skill is how near each of your guesses came to the one that leaves the fewest codes on average.
rules-maker = Or make the code: enter it and watch, or keep it in your head and score each guess. The computer sees only the clues, and breaks any of the { $codes } codes within { $guesses } guesses.
rules-example = Against the code { $code }, the guess { $guess } earns { $black } black, { $white } white: the first R is in place, G is misplaced, and the second R has no peg left to match.
rules-the-code = the code

usage = Play Mastermind
usage-role = Break the computer's code, or make one for it; without this, you are asked
usage-rows = How many guesses you get; the choice is remembered
usage-code = The code for the computer to break or, with --role breaker, for a friend
usage-board = classic, super or bulls-and-cows; the board is remembered
usage-pegs = A board of your own, with 3 to 5 pegs rather than 4
usage-colours = The same with 4 to 10 colours rather than 6
usage-no-repeats = The same with no colour twice in a code
usage-bad-role = the roles are breaker and maker
usage-bad-rows = a board has 10 or 12 rows
usage-bad-board = the boards are { $names }
