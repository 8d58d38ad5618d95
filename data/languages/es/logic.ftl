### One code fits.

name = Solo cabe un código
about = Un acertijo diario de pura lógica: unas filas de Mastermind con su respuesta y un solo código que cuadra.

today = Hoy
puzzle = Acertijo
the-code = El código
another = Otro
ask-another = ¿Otro acertijo?

making = Preparando un acertijo…
daily = Acertijo n.º { $number }, { $grade }.
on-board = { $board }.
nearest = Lo más parecido en este tablero: { $grade }.
invitation = Solo un código cuadra con estas filas. ¿Cuál?
breach = { $answer } no cuadra con la fila { $row }: da { $black } en su lugar y { $white } en otro.
tries-left = { $count ->
    [one] Queda { $count } intento.
   *[other] Quedan { $count } intentos.
}

first-time = ¡Resuelto a la primera!
solved = ¡Resuelto en { $tries } intentos!
out-of-tries = No quedan intentos.
share-won = { $tries ->
    [one] Solo cabe un código n.º { $number }: resuelto en { $tries } intento
   *[other] Solo cabe un código n.º { $number }: resuelto en { $tries } intentos
}
share-lost = Solo cabe un código n.º { $number }: pudo conmigo

rules = Un solo código cuadra con las filas, y todas hacen falta. Tienes { $tries } intentos: si fallas, verás con qué fila no cuadra.
rules-kinds = Hay uno al día para todo el mundo, y cuantos quieras en tu tablero.
rules-grades = En Fácil basta mirar las filas de una en una, en Medio hay que combinar dos y en Difícil, tres o más.

usage-puzzle = Hallar el único código que cuadra con unas filas: el acertijo de hoy, y luego más
usage-grade = Un acertijo de este nivel, en vez del de hoy
