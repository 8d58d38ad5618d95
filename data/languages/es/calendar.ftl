### The calendar of dailies.

past-dailies = Días anteriores
any-date = Juega cualquier fecha. Jugar tarde no salva ni rompe tu racha.
earlier = Anterior
later = Siguiente
won = { $misses ->
    [one] { $date }: ganada con { $misses } fallo
   *[other] { $date }: ganada con { $misses } fallos
}
hinted = { $misses ->
    [one] { $date }: ganada con { $misses } fallo y pistas
   *[other] { $date }: ganada con { $misses } fallos y pistas
}
lost = { $date }: perdida
played = { $date }: jugada
begun = { $date }: a medias
unplayed = { $date }: sin jugar
late = { $how }, tarde

# The key to the marks.
key-won = ganada
key-lost = perdida
key-late = tarde
key-begun = a medias
key-today = hoy
