### What the games have in common.

play = Jugar
play-again = Otra ronda
hint = Pista
stop = Parar
guess = Probar
give-up = Rendirse
skip-it = Saltarla
score = Puntos
best = récord { $best }
shared-puzzle = Ronda compartida
not-scored = No puntúa
easy = Fácil
medium = Medio
hard = Difícil

# What a hint costs: nine letters at most under its button, and then in full.
hint-score = no puntúa
hint-score-in-full = Tras una pista, ganar mantiene tu racha, pero no puntúa.
hint-rank = penaliza
hint-rank-in-full = Ganar con pistas vale menos que ganar sin ellas.
hint-mark = se anota
hint-mark-in-full = Tras una pista, tu resultado indica que la usaste.
hint-paid = gratis
hint-paid-in-full = Las demás pistas son gratis.

gave-up = Te rendiste.
new-score = Puntos: { $score }.
hinted-score = Con pistas, tus puntos siguen en { $score }.
streak-ended = Terminó tu racha de { $streak }.
ask-loss = ¿Te rindes? Cuenta como derrota.
ask-streak = ¿Te rindes? Cuenta como derrota y termina tu racha de { $streak }.
ask-final = ¿Te rindes? Cuenta como derrota y verás la solución.
ask-skip = ¿Saltar esta palabra? Cuenta como fallada.
