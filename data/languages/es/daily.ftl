### The daily word.

name = Del día
about = Una palabra de cinco letras al día, la misma para todo el mundo.

invitation = Una palabra al día, igual para todo el mundo. Elige una letra.
number = n.º { $number }
play-today = Jugar la de hoy
next-in-minutes = Nueva palabra en { $minutes } min.
next-in-hours = Nueva palabra en { $hours } h { $minutes } min.
word-of = Es la palabra del { $date }.
late-word-of = Palabra del { $date }, jugada tarde. No afecta a tu racha.
late = Tarde
ask-leave = ¿Jugar primero la de hoy? La de ayer espera en el calendario: termínala antes de medianoche para mantener tu racha de { $streak }.
lapsed = Te saltaste un día y terminó tu racha de { $streak }.
not-open = Palabra no disponible
opens = La palabra del día n.º { $number } sale el { $date }.
opens-at-midnight = La palabra del día n.º { $number } sale el { $date } a las 0:00, hora local.
before-the-first = La palabra del día empezó el { $date }.
not-a-date = Eso no es una fecha. Escribe año, mes y día: 2026-12-25.
played-won = { $misses ->
    [one] Ya jugaste la palabra n.º { $number }: ganaste con { $misses } fallo.
   *[other] Ya jugaste la palabra n.º { $number }: ganaste con { $misses } fallos.
}
played-hinted = { $misses ->
    [one] Ya jugaste la palabra n.º { $number }: ganaste con { $misses } fallo y pistas.
   *[other] Ya jugaste la palabra n.º { $number }: ganaste con { $misses } fallos y pistas.
}
played-lost = Ya jugaste la palabra n.º { $number }: perdiste.
played = Ya jugaste la palabra n.º { $number }.
ready = Ya está la palabra de hoy.

rules = Una palabra al día con { $attempts } intentos, la misma para todo el mundo en la misma fecha.
rules-streak = Su racha cuenta las victorias en días seguidos, y una ronda empezada en su fecha puede terminarse al día siguiente. El calendario tiene todas las palabras anteriores: jugarlas tarde no salva ni rompe la racha.

usage = Jugar la palabra de hoy
usage-date = Jugar la palabra de una fecha anterior
