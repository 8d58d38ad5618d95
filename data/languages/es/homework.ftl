### The teacher's results.

paste = Pega enlaces de entrega o un texto que los contenga
how = Al acabar una lista, cada estudiante pulsa «Entregar» y te envía el enlace. Ábrelos uno a uno o pégalos todos aquí.
own-report = Cada estudiante comunica su propio resultado, que puede falsificarse. Los nombres y los resultados solo se guardan en este navegador y en lo que exportes.
back-up = Un navegador puede borrar lo que guarda. Para no perder estos resultados, pulsa «Exportar» en Estadísticas.
added = { $count ->
    [0] Nada nuevo.
    [one] { $count } resultado añadido.
   *[other] { $count } resultados añadidos.
}
repeated = { $count ->
    [one] { $count } ya estaba y cuenta una sola vez.
   *[other] { $count } ya estaban y cuentan una sola vez.
}
nameless = { $count ->
    [one] { $count } resultado no tiene nombre y no se añadió. Pide que escriban el nombre y envíen el enlace que aparece.
   *[other] { $count } resultados no tienen nombre y no se añadieron. Pide que escriban el nombre y envíen el enlace que aparece.
}
damaged = { $count ->
    [one] { $count } enlace llegó cortado o alterado: pídelo de nuevo.
   *[other] { $count } enlaces llegaron cortados o alterados: pídelos de nuevo.
}
newer = { $count ->
    [one] { $count } enlace necesita una versión más nueva de Decrypt.
   *[other] { $count } enlaces necesitan una versión más nueva de Decrypt.
}
lists-found = { $count ->
    [one] También había un enlace a una lista.
   *[other] También había enlaces a { $count } listas.
}
none-found = No hay enlaces de entrega en ese texto.
own-result = Se hizo en este dispositivo. Si es tuyo, envía el enlace a tu profe.
too-long = Supera los { $megabytes } MB. Pégalo por partes.
full = El almacenamiento está lleno o bloqueado y estos resultados no se guardaron. Elimina los de una lista antigua y prueba de nuevo.

which = Resultados de
name = { $list } ({ $activity })
name-and-date = { $name }, { $when }
name-and-pupils = { $pupils ->
    [one] { $name }: { $pupils } estudiante
   *[other] { $name }: { $pupils } estudiantes
}
pupil = Nombre
no-name = Sin nombre
namesake = { $name } ({ $number })
later-go = { $name }, intento { $number }
outdated = { $name } *
score = Bien
score-of = { $right }/{ $asked }
word-number = Palabra { $number }
missed-by = La fallaron
right = Bien a la primera
misses = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
not-asked = No salió

key = ✓ es bien a la primera, y un número indica los fallos. Las palabras más difíciles van primero.
about-attempts = Se muestran todos los intentos. Solo el primero de cada estudiante cuenta para las palabras más difíciles.
about-namesakes = Hay entregas de { $names } desde más de un dispositivo, cada uno con su fila: son dos estudiantes con el mismo nombre, o alguien con dos dispositivos.
about-shared = { $names } entregaron exactamente el mismo intento, desde un solo dispositivo.
about-outdated = * Es de cuando la lista tenía otras palabras. Un guion indica una palabra que no estaba en la lista que recibió.
about-unknown = Esta lista no está en este dispositivo o se editó en otro, así que sus palabras van numeradas. Pega el enlace que usó la clase para verlas.
about-deleted = Esta lista no está entre las tuyas.

follow-up = { $count ->
    [one] Crear lista con la palabra más difícil
   *[other] Crear lista con las { $count } más difíciles
}
follow-up-name = { $list }: las más difíciles
download = Descargar CSV
delete = Eliminar
ask-delete = ¿Eliminar todos los resultados de { $name }? No se puede deshacer.
remove = Quitar el resultado de { $pupil }
ask-remove = ¿Quitar el resultado de { $pupil }? Su enlace permite recuperarlo.

# What spreadsheets in this language expect between cells.
csv-separator = ;
csv-attempt = Intento
csv-asked = Palabras preguntadas
csv-misses = { $word } (fallos)
file-name = Resultados de { $list }
