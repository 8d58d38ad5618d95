### The look back at a round.

debrief = Análisis
guess = Jugada
words-left = Palabras que deja
chance = Probabilidad
likeliest = La más probable
codes-left = Códigos que deja
ruled-out = Descartada
start = Inicio
hit = { $letter } sí
miss = { $letter } no
percent = { $number } %
yours = la tuya
hinted = pista
other-letter = { $letter } { $chance }
not-ruled-out = no
by-row = por fila { $row }

marked = { $guess } ★
cut-words = ★ { $guess } fue clave: redujo las palabras de { $before } a { $after }.
cut-codes = ★ { $guess } fue clave: redujo los códigos de { $before } a { $after }.
costliest = ★ { $letter } fue clave: su probabilidad era del { $chance }, y la de { $likeliest }, del { $its_chance }.
one-word-left = Con una sola posible: { $guesses }.
solver-won = { $misses ->
    [one] El algoritmo ganó con { $misses } fallo: { $letters }.
   *[other] El algoritmo ganó con { $misses } fallos: { $letters }.
}
solver-lost = { $misses ->
    [one] El algoritmo perdió con { $misses } fallo: { $letters }.
   *[other] El algoritmo perdió con { $misses } fallos: { $letters }.
}
