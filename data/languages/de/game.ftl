### What the games have in common.

play = Start
play-again = Noch mal
hint = Tipp
stop = Stopp
guess = Raten
give-up = Aufgeben
skip-it = Auslassen
score = Punkte
best = Rekord { $best }
shared-puzzle = Geteiltes Rätsel
not-scored = Ohne Punkte
easy = Leicht
medium = Mittel
hard = Schwer

# What a hint costs: nine letters at most under its button, and then in full.
hint-score = 0 Punkte
hint-score-in-full = Mit Tipp bringt ein Sieg keinen Punkt, deine Serie bleibt aber.
hint-rank = Nachteil
hint-rank-in-full = Ein Sieg mit Tipp zählt weniger als einer ohne.
hint-mark = Vermerk
hint-mark-in-full = Ein Tipp wird in deinem Ergebnis vermerkt.
hint-paid = gratis
hint-paid-in-full = Weitere Tipps kosten nichts.

gave-up = Aufgegeben.
new-score = Punkte: { $score }.
hinted-score = Mit Tipps bleiben deine Punkte bei { $score }.
streak-ended = Deine { $streak }er-Serie ist vorbei.
ask-loss = Aufgeben? Das zählt als Niederlage.
ask-streak = Aufgeben? Das zählt als Niederlage und beendet deine { $streak }er-Serie.
ask-final = Aufgeben? Das zählt als Niederlage, und du siehst die Lösung.
ask-skip = Dieses Wort auslassen? Es zählt als falsch.
