### The terminal's prompts.

error = error: { $cause }
warning = warning: { $trouble } ({ $file })
about-file = { $file }: { $cause }
cannot-read = cannot read { $file }: { $cause }
cannot-write = cannot write { $file }: { $cause }
to-change = To change that: { $flags }
other-encodings = --encoding could give { $others }.
no-such-list = { $count ->
    [one] it holds { $count } list
   *[other] it holds { $count } lists
}
is-hand-in = that link is a pupil's result: open it in a browser
not-written = the save could not be written, so nothing was changed
unreadable = That was not readable text. Try again.
no-such-command = No such command here. :help lists them.
yes-or-no = { $question } (y/n)
# The answers that count, with commas between.
yes = y,yes
no = n,no
type-yes-or-no = Type y or n.
type-a-choice = Type a name, or a number from 1 to { $count }.

help-help = show this
help-hint = the solver's next move
help-restart = give up this round and start another
help-skip = count this word as missed and go on
help-today = leave this word for later and play today's
help-undo = take back the last clue
help-end = end the match, and clear its tally
help-picture = swap the gallows for a lock, or back
help-warnings = warn of a guess that a clue rules out, or stop warning
help-quit = leave; the round is saved

hint-offer = :hint helps. { $cost }
play-again = Play again?
moved-on = Another copy of the game has moved this round on.
nothing-to-give-up = There is nothing to give up yet. :quit leaves at no cost.
open-round-first = Your open { $kind } round comes first. :restart gives it up.
score = Score { $score } (best { $best })
to-share = To share:

letter = Letter
letter-or-word = Letter, or the whole word
wrong-letters = Wrong letters: { $letters }
right-letters = Right letters: { $letters }
turns-and-errors = Turns { $turns }   Errors { $errors }
nothing-found = (no letter found yet)
clue = Clue: { $clue }
letters = Letters: { $letters }
daily-heading = Daily #{ $number }, { $date }
today-command = :today plays today's.
shared-word = A shared word, { $level }
place-in-list = Word { $number } of { $total }
next-word = Next word?
missed-words = Play the missed words?
look = Look, then press Enter to cover it
right-so-far = Right so far: { $right } of { $total }
under-heading = { $heading }: { $words }

send-one-back = Send one back?
next-turn = Next turn?
use-it = Use it anyway?
by-handing-over = Hand over the keyboard
by-link = Link, to send

as-breaker = Breaker: you break the code
as-maker = Maker: the computer breaks yours
as-solver = Puzzle: only one code fits
warnings-on = Warnings are on.
warnings-off = Warnings are off.
notes = In a guess, a dot keeps that peg of the last row, as in R..B, and 2=R..B takes them from row 2. To cross out colours as a note, or bring them back, type -RG.
crossed-out = Crossed out
no-such-row = There is no such row.
no-row-yet = A dot keeps a peg of the last row, and there is no row yet.
how = How
by-watching = Watch: enter a code
by-scoring = Score: keep it in your head
your-code = Your code
code-or-undo = Your code, or :undo
black-and-white = Black and white
no-clue-yet = There is no clue to take back.
rescore = To change an earlier clue, put its row first: 2=1 0 gives row 2 one black and no white.
ask-correct = Correct it?

run-to-play = Run decrypt to play.
calendar-key = + won   x lost   ~ unfinished   ( ) late   [ ] today
play-a-date = decrypt daily --date { $date } plays an earlier one.
ask-overwrite = That file exists. Write over it?
exported = Progress exported.
unchanged = Nothing was changed.
ask-lists-only = Add only its lists and results?
