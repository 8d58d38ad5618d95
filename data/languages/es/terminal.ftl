### The terminal's prompts.

error = error: { $cause }
warning = aviso: { $trouble } ({ $file })
about-file = { $file }: { $cause }
cannot-read = no se puede leer { $file }: { $cause }
cannot-write = no se puede escribir { $file }: { $cause }
to-change = Para cambiarlo: { $flags }
other-encodings = --encoding podría dar { $others }.
no-such-list = { $count ->
    [one] contiene { $count } lista
   *[other] contiene { $count } listas
}
is-hand-in = ese enlace es el resultado de una tarea: ábrelo en un navegador
not-written = no se pudo guardar el progreso, así que no se cambió nada
unreadable = No se pudo leer ese texto. Prueba de nuevo.
no-such-command = Aquí no existe ese comando. :help muestra la lista.
yes-or-no = { $question } (s/n)
# The answers that count, with commas between.
yes = s,sí,si,y,yes
no = n,no
type-yes-or-no = Escribe s o n.
type-a-choice = Escribe un nombre o un número del 1 al { $count }.

help-help = mostrar esta ayuda
help-hint = la siguiente jugada del algoritmo
help-restart = rendirse en esta ronda y empezar otra
help-skip = dar esta palabra por fallada y seguir
help-today = dejar esta palabra para luego y jugar la de hoy
help-undo = deshacer la última respuesta
help-end = terminar la partida y borrar el marcador
help-picture = cambiar la horca por un candado, o al revés
help-warnings = avisar, o no, de jugadas que una respuesta descarta
help-quit = salir; la ronda se guarda

hint-offer = :hint da una pista. { $cost }
play-again = ¿Otra ronda?
moved-on = Esta ronda avanzó en otra copia del juego.
nothing-to-give-up = Aún no hay por qué rendirse. Con :quit sales sin perder nada.
open-round-first = Primero va tu ronda en curso ({ $kind }). Con :restart te rindes.
score = Puntos: { $score } (récord { $best })
to-share = Para compartir:

letter = Letra
letter-or-word = Letra o palabra entera
wrong-letters = Letras falladas: { $letters }
right-letters = Letras acertadas: { $letters }
turns-and-errors = Turnos { $turns }   Fallos { $errors }
nothing-found = (aún sin aciertos)
clue = Definición: { $clue }
letters = Letras: { $letters }
daily-heading = Palabra del día n.º { $number }, { $date }
today-command = Con :today juegas la de hoy.
shared-word = Palabra compartida, { $level }
place-in-list = Palabra { $number } de { $total }
next-word = ¿Otra palabra?
missed-words = ¿Jugar las falladas?
look = Mírala y pulsa Enter para taparla
right-so-far = Bien hasta ahora: { $right } de { $total }
under-heading = { $heading }: { $words }

send-one-back = ¿Devolver el reto?
next-turn = ¿Otro turno?
use-it = ¿Usarla igual?
by-handing-over = Pasar el teclado
by-link = Enlace para enviar

as-breaker = Descifrar: tú descifras el código
as-maker = Crear: la máquina descifra el tuyo
as-solver = Acertijo: solo cabe un código
warnings-on = Avisos activados.
warnings-off = Avisos desactivados.
notes = En una jugada, un punto conserva esa ficha de la última fila, como en R..B, y 2=R..B las toma de la fila 2. Para tachar colores como nota, o recuperarlos, escribe -RG.
crossed-out = Tachados
no-such-row = Esa fila no existe.
no-row-yet = Un punto conserva una ficha de la última fila, y aún no hay ninguna.
how = Cómo
by-watching = Mirar: pon un código
by-scoring = Responder: solo piénsalo
your-code = Tu código
code-or-undo = Tu código, o :undo
black-and-white = Negras y blancas
no-clue-yet = No hay respuestas que deshacer.
rescore = Para cambiar una respuesta anterior, pon antes su fila: 2=1 0 da a la fila 2 una negra y ninguna blanca.
ask-correct = ¿Corregirlo?

run-to-play = Ejecuta decrypt para jugar.
calendar-key = + ganada   x perdida   ~ a medias   ( ) tarde   [ ] hoy
play-a-date = Con decrypt daily --date { $date } juegas una anterior.
ask-overwrite = Ese archivo ya existe. ¿Sobrescribirlo?
exported = Progreso exportado.
unchanged = No se cambió nada.
ask-lists-only = ¿Añadir solo sus listas y resultados?
