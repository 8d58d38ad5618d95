### A round of any word game.

pick-a-letter = Elige una letra.
attempts = Intentos
letters = Letras
used-letters = Usadas
key-hit = { $letter }, está en la palabra
key-miss = { $letter }, no está en la palabra

hit = { $count ->
    [one] { $letter } está en la posición { $places }.
   *[other] { $letter } está en las posiciones { $places }.
}
miss = { $letter } no está en la palabra.
right-word = Esa es la palabra.
wrong-word = No es esa palabra. No pierdes vidas.
word-offer = Puedes probar la palabra entera.
attempts-left = { $count ->
    [one] Queda { $count } intento.
   *[other] Quedan { $count } intentos.
}
lives-left = { $count ->
    [one] Queda { $count } vida.
   *[other] Quedan { $count } vidas.
}
type-a-letter = Escribe una letra.
only-a-to-z = Solo valen letras de la A a la Z.
only-the-keys = Solo valen las letras del teclado.
already-tried = Ya probaste la { $letter }.
one-at-a-time = Una sola letra cada vez.
round-over = Esta ronda terminó.

# The word, read aloud: Blank, O, blank, blank, blank.
board = { $tiles }.
first-blank = Vacío
blank = vacío
space = espacio
hyphen = guion
apostrophe = apóstrofo

hint-only = Prueba la { $letter }: está en la única palabra posible.
hint = Prueba la { $letter }: está en { $having } de las { $possible } palabras posibles.
no-hint = No hay pistas para esta palabra.

decrypted = ¡Descifrada!
got-it = ¡Acertaste!
out-of-attempts = No quedan intentos.
out-of-lives = No quedan vidas.
word-was = La palabra era { $word }.
accented-word-was = La palabra era «{ $word }».
word-means = La palabra era { $word }: { $meaning }.
counts = { $turns ->
    [one] { $turns } turno usado
   *[other] { $turns } turnos usados
}, { $lives ->
    [one] { $lives } vida restante
   *[other] { $lives } vidas restantes
}, { $errors ->
    [one] { $errors } fallo
   *[other] { $errors } fallos
}.
debrief-loading = Análisis: cargando…
debrief-failed = No se pudo cargar el análisis.
