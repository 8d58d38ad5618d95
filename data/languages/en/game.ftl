### What the games have in common.

play = Play
play-again = Play again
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

# What a hint costs: nine letters at most under its button, and then in full.
hint-score = no score
hint-score-in-full = After a hint, a win keeps your streak but scores no point.
hint-rank = ranks low
hint-rank-in-full = After a hint, a win ranks below a win without one.
hint-mark = is marked
hint-mark-in-full = After a hint, your result is marked as hinted.
hint-paid = free now
hint-paid-in-full = More hints cost nothing.

gave-up = You gave up.
new-score = Score { $score }.
hinted-score = With hints, your score stays at { $score }.
streak-ended = Your streak of { $streak } has ended.
ask-loss = Give up? It counts as a loss.
ask-streak = Give up? It counts as a loss and ends your streak of { $streak }.
ask-final = Give up? It counts as a loss, and shows the answer.
ask-skip = Skip this word? It counts as missed.
