### What the games have in common.

play = Jouer
play-again = Rejouer
hint = Indice
stop = Stop
guess = Tenter
give-up = Abandonner
skip-it = Passer
score = Score
best = record { $best }
shared-puzzle = Énigme reçue
not-scored = Sans score
easy = Facile
medium = Moyen
hard = Difficile

# What a hint costs: nine letters at most under its button, and then in full.
hint-score = 0 point
hint-score-in-full = Après un indice, une victoire garde ta série mais ne rapporte aucun point.
hint-rank = pénalité
hint-rank-in-full = Après un indice, une victoire vaut moins qu'une victoire sans indice.
hint-mark = signalé
hint-mark-in-full = Si tu prends un indice, ton résultat le signale.
hint-paid = gratuit
hint-paid-in-full = Les autres indices sont gratuits.

gave-up = Tu as abandonné.
new-score = Score : { $score }.
hinted-score = Avec des indices, ton score reste à { $score }.
streak-ended = Ta série de { $streak } est terminée.
ask-loss = Abandonner ? Ce sera une défaite.
ask-streak = Abandonner ? Ce sera une défaite, et la fin de ta série de { $streak }.
ask-final = Abandonner ? Ce sera une défaite, et tu verras la solution.
ask-skip = Passer ce mot ? Il comptera comme raté.
