### What the games have in common.

play = Play
play-again = Play again
play-decrypt = Play Decrypt
hint = Hint
stop = Stop
guess = Guess
give-up = Give up
skip-it = Skip it
score = Score
best = best { $best }
shared-puzzle = Shared puzzle
not-scored = Not scored
easy = Easy
medium = Medium
hard = Hard

gave-up = You gave up.
new-score = Score { $score }.
hinted-score = With hints, your score stays at { $score }.
streak-ended = Your streak of { $streak } has ended.
ask-loss = Give up? It counts as a loss.
ask-streak = Give up? It counts as a loss and ends your streak of { $streak }.
ask-final = Give up? It counts as a loss, and shows the answer.
ask-skip = Skip this word? It counts as missed.
