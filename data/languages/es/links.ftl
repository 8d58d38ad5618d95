### Puzzles and lists that come as links.

broken = Este enlace no funciona
damaged = Este enlace se cortó o se alteró por el camino. Pídelo de nuevo y cópialo entero.
newer = Este enlace necesita una versión más nueva de Decrypt. Actualiza y vuelve a abrirlo. Si no funciona, pídelo de nuevo.
word = Palabra
place = { $number }/{ $total }
skip = Saltar
restart-list = Reiniciar lista
ask-restart = ¿Reiniciar la lista desde la primera palabra?
start-again = Reiniciar
next-word = Siguiente palabra
missed-words = Jugar las falladas
found = { $total ->
    [one] Acertaste { $found } de { $total } palabra.
   *[other] Acertaste { $found } de { $total } palabras.
}
missed = Fallaste: { $words }.
found-since = Después las acertaste todas.
still-missed = Por acertar: { $words }.
qr-code = Código QR
clue = Definición
not-a-list = Ese enlace no es de una lista.
needs-list = Esta página necesita una lista de palabras. Abre el enlace de una o elige una de las tuyas.
result-not-kept = El almacenamiento está lleno o bloqueado y este resultado no se guardó. Entrégalo antes de volver a jugar.
