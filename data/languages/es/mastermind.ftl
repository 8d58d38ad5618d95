### Mastermind.

name = Mastermind
about = Descifra un código de cuatro fichas o deja que la máquina adivine el tuyo en cinco jugadas.

red = Rojo
orange = Naranja
yellow = Amarillo
green = Verde
blue = Azul
violet = Violeta
cyan = Cian
pink = Rosa
tan = Tostado
silver = Plata
empty = Vacía
hidden = Oculta
peg = Ficha { $number }
your-row = Tu fila
colours = Colores
backspace = Borrar
guesses = Jugadas
rows = Filas
role = Rol
you-break = Descifras tú
computer-breaks = La máquina descifra
set-a-code = Retar con un código
puzzles = Acertijos
options = Opciones
role-and-board = { $role }: { $board }
board = { $rows } filas
warnings = Avisos
table-loading = Cargando el descifrador…
table-failed = No se pudo cargar el descifrador de este tablero.

invitation = Descifra el código: { $pegs } fichas, pueden repetirse.
invitation-no-repeats = Descifra el código: { $pegs } fichas, sin repetir.
clue = { $black } en su lugar, { $white } en otro.
# Beside a row, on two lines.
row-clue =
    { $black } bien,
    { $white } en otro
pegs = { $black ->
    [one] { $black } negra
   *[other] { $black } negras
}, { $white ->
    [one] { $white } blanca
   *[other] { $white } blancas
}
not-a-colour = Los colores son { $letters }, o del 1 al { $last }.
not-one-of-ten = Los colores son { $letters }, o del 1 al 9 y el 0.
repeated = { $colour } se repite, y en este tablero no se puede.
wrong-length = Un código tiene { $needed } fichas, no { $given }.
no-pegs = Elige primero { $needed } colores.
row-full = Fila llena. Elige una ficha para cambiarla.
rows-left = { $count ->
    [one] Queda { $count } fila.
   *[other] Quedan { $count } filas.
}
ruled-out = La respuesta de la fila { $row } lo descarta. Repite para jugarlo igual.
hint-only = Prueba { $guess }: es el único código posible.
hint-last = Prueba { $guess }: es uno de los { $possible } códigos posibles.
hint = Prueba { $guess }: de { $possible } códigos deja { $worst } como máximo.
hint-probe = Prueba { $guess } por su respuesta: de { $possible } códigos deja { $worst } o menos.
cracked = { $rows ->
    [one] ¡Descifrado en { $rows } fila!
   *[other] ¡Descifrado en { $rows } filas!
}
out-of-rows = No quedan filas.
code-was = El código era { $code }.
copy-row = Copiar la fila { $row }
copied = Fila { $row } copiada.
hold-peg = Fijar la ficha { $number }
held = La ficha { $number } queda fija hasta que la sueltes.
let-go = La ficha { $number } ya no está fija.
all-held = Todas las fichas están fijas. Suelta una para cambiar la jugada.
cross-out = Tachar colores
pick-to-cross = Elige los colores que quieres tachar.
crossed = { $colour }: tachado.
uncrossed = { $colour }: ya no está tachado.
is-crossed = tachado

maker-invitation = Pon un código y observa, o piensa uno y responde a cada jugada.
watch = Mirar
keep-in-head = Solo pensarlo
score = Enviar
check = Revisar
undo = Deshacer
black = negras
white = blancas
in-place = en su lugar
misplaced = en otro
black-pegs = { $count ->
    [one] { $count } negra
   *[other] { $count } negras
}
white-pegs = { $count ->
    [one] { $count } blanca
   *[other] { $count } blancas
}
entered = { $black ->
    [one] { $black } negra
   *[other] { $black } negras
}, { $white ->
    [one] { $white } blanca
   *[other] { $white } blancas
}. Enter confirma.
clue-format = Escribe dos cifras del 0 al { $pegs }: las negras y luego las blancas.
impossible-clue = Ningún código da esa respuesta a esta jugada. Revísala.
ask-stop = ¿Parar? Se perderán las respuestas que diste.
possible = { $codes ->
    [one] quedaba { $codes } código
   *[other] quedaban { $codes } códigos
}
asking = { $codes ->
    [one] La jugada { $number } es { $guess }, con { $codes } código posible.
   *[other] La jugada { $number } es { $guess }, con { $codes } códigos posibles.
}
solved = { $guesses ->
    [one] Tu código es { $code }: descifrado en { $guesses } jugada.
   *[other] Tu código es { $code }: descifrado en { $guesses } jugadas.
}
conflict = Las respuestas no cuadran. Cambia una, o pon tu código para ver el error.
suspect = quizá esté mal
should-be = debería dar { $clue }
change-row = Cambiar la respuesta de la fila { $row }
rescoring = Da a la fila { $row }, { $guess }, su respuesta correcta.
correct = Corregir
not-my-code = Ese no es mi código
mistake = Con { $code }, la fila { $row } debería dar { $black ->
    [one] { $black } negra
   *[other] { $black } negras
} y { $white ->
    [one] { $white } blanca
   *[other] { $white } blancas
}.

rules = Descifra un código de cuatro fichas en { $usual } filas, o en { $longer }. Cada jugada recibe una ficha negra por cada color correcto en su lugar y una blanca por cada color correcto en otro.
rules-colours = Los colores son R (rojo), O (naranja), Y (amarillo), G (verde), B (azul) y V (violeta), o del 1 al 6, y pueden repetirse. Si activas los avisos, te señalan las jugadas que una respuesta ya descartó.
rules-notes = Toca una fila jugada para copiarla. El candado bajo una ficha, o la H, la fija para las próximas jugadas. El círculo tachado, o la N, sirve para tachar colores.
rules-boards = Hay otros tableros, de hasta cinco fichas y diez colores, con repeticiones o sin ellas, y cada uno lleva su puntuación.
rules-code-verdict = El par son las filas que necesita la máquina para el mismo código. La destreza mide cuánto se acercó cada jugada a la que deja menos códigos de media.
rules-maker = O crea tú el código: ponlo y mira, o piénsalo y responde a cada jugada. La máquina solo ve las respuestas y descifra cualquiera de los { $codes } códigos en { $guesses } jugadas como máximo.
rules-example = Con el código { $code }, la jugada { $guess } recibe { $black ->
    [one] { $black } negra
   *[other] { $black } negras
} y { $white ->
    [one] { $white } blanca
   *[other] { $white } blancas
}: la primera R (rojo) está en su lugar, la G (verde) va en otro y a la segunda R no le queda pareja.
rules-the-code = el código

usage = Jugar a Mastermind
usage-role = Descifrar el código de la máquina o crearle uno; si falta, se te pregunta
usage-rows = Cuántas jugadas tienes; se recuerda
usage-code = El código que descifrará la máquina o, con --role breaker, otra persona
usage-board = classic, super o bulls-and-cows; el tablero se recuerda
usage-pegs = Un tablero propio, con 3 a 5 fichas en vez de 4
usage-colours = Lo mismo con 4 a 10 colores en vez de 6
usage-no-repeats = Lo mismo sin repetir colores en un código
usage-bad-role = los roles son breaker y maker
usage-bad-rows = un tablero tiene 10 o 12 filas
usage-bad-board = los tableros son { $names }
