### Reading a word list, and making its link.

limits = Una palabra o frase por línea; si quieres, con su definición tras un guion. Hasta { $words } palabras de { $length } caracteres. La lista viaja en su enlace, así que no hace falta cuenta.
example =
    manzana - una fruta
    oso polar - vive en el hielo
    ñandú
words = Palabras
name = Nombre
lives = Vidas
save = Guardar
open-file = Abrir archivo
file-failed = No se pudo abrir el archivo.
words-read = { $count ->
    [one] { $count } palabra leída.
   *[other] { $count } palabras leídas.
}
edit-list = Editar lista
opening-workbook = Abriendo la hoja…
workbook-failed = No se pudo abrir la hoja de cálculo.
ask-replace = ¿Sustituir las palabras que escribiste por las del archivo?
replace = Sustituir
keep-words = Volver a las palabras de arriba
unsaved = Estos cambios no se han guardado.
overtaken = Esta lista se ha cambiado en otro sitio desde que empezaste. Si guardas, se conservan las dos versiones.
new-link = Guardado. Envía el enlace nuevo. Los resultados del anterior siguen contando.
discard = Descartarlos
ask-new-list = Han cambiado casi todas las palabras de «{ $name }». ¿Es una lista nueva? Si lo es, la anterior y sus resultados se quedan como están.
ask-whose = «{ $name }» vino de un enlace o de un archivo. Si la hizo otra persona, guarda tu propia copia. Si la hiciste tú, puedes cambiar la lista original.
save-as-new = Guardar como lista nueva
change-list = Cambiar la anterior
it-is-mine = Es mía
corrected = «{ $new }» corrige «{ $old }» y conserva sus resultados.
another-word = Es otra palabra

table = Así se leyó
separator = Separador
choose-encoding = Codificación
has-header = La fila 1 es el encabezado
word-column = Palabras en
clue-column = Definiciones en
column = { $number }: { $text }
every-column = cada celda
no-column = ninguna
swap = Invertir
word = Palabra
clue = Definición
unused = Sin usar
make-lists = Crear { $count } listas
more-rows = { $count ->
    [one] Ver { $count } fila más
   *[other] Ver { $count } filas más
}

too-large = Supera los { $megabytes } MB, el máximo para una lista.
too-large-unpacked = Esa hoja de cálculo supera los { $megabytes } MB al descomprimirse. Copia las palabras y pégalas.
damaged-workbook = Esa hoja de cálculo está dañada o incompleta. Guárdala de nuevo, o copia las palabras y pégalas.
document = Es un documento, o una hoja de cálculo antigua o con contraseña. Guárdalo como .xlsx, CSV o texto sin formato, o copia las palabras y pégalas.
binary = No es un archivo de texto. Usa CSV o texto sin formato, o copia las palabras y pégalas.
unknown-encoding = Ese archivo está en UTF-32. Guárdalo como UTF-8 («CSV UTF-8» en una hoja de cálculo).
no-words = No hay palabras para jugar.
too-many-words = Una lista admite hasta { $most } palabras. Divídela en dos.
name-too-long = El nombre admite hasta { $most } caracteres.
bad-lives = Las vidas van de 1 a { $most }.

tab = tabulador
semicolon = punto y coma
comma = coma
space = espacio
gap = espacio ancho
dash = guion
colon = dos puntos
equals = signo igual
slash = barra
brackets = paréntesis
no-separator = ninguno
candidate = { $preview } ({ $encoding })

# The other way to read what a note is about.
is-header = Es un encabezado
is-no-header = Es una palabra
split-at = Separar por { $separator }
split-into-words = Separar en palabras
all-words = Todas son palabras
as-pairs = Palabra y definición

more-notes = { $count ->
    [one] Ver { $count } nota más
   *[other] Ver { $count } notas más
}
encoding = Línea { $line }: no es UTF-8; se leyó como { $encoding }. Revisa las tildes.
title = Línea { $line }: «{ $text }» se tomó como nombre de la lista.
header = Línea { $line }: se tomó como encabezado.
maybe-header = Línea { $line }: se leyó como palabra, pero puede ser un encabezado.
sections = Parece que hay { $count } listas, entre ellas { $names }. Se leen como una sola.
other-separator = Las líneas se separaron por { $used }, pero también podrían separarse por { $other }.
unclosed-quote = Línea { $line }: unas comillas se abren y no se cierran; quedan como texto.
remark = Línea { $line }: «{ $text }» se omitió como comentario.
extra-cells = Línea { $line }: se omiten las columnas que no son la palabra ni la definición.
runs-on = Línea { $line }: el texto entre comillas sigue hasta la línea { $last } y se leyó como una sola celda.
every-cell = Línea { $line }: se leyó como varias palabras, sin definiciones.
word-and-clue = Línea { $line }: se leyó como una palabra y su definición.
one-phrase = Línea { $line }: se leyó como una sola frase.
duplicate = Línea { $line }: «{ $text }» ya está en la línea { $first } y se incluye una sola vez.
no-word = Línea { $line }: se omitió porque no tiene palabra.
no-letters = Línea { $line }: se omitió «{ $text }»: no tiene letras que adivinar.
word-too-long = Línea { $line }: se omitió «{ $text }»: supera los { $most } caracteres.
control = Línea { $line }: se omitió «{ $text }»: tiene un carácter de control.
invisible = Línea { $line }: se omitió «{ $text }»: tiene un carácter invisible (U+{ $number }).
no-key = Línea { $line }: se omitió «{ $text }»: no hay tecla para «{ $character }».
clue-too-long = Línea { $line }: se omitió «{ $text }»: su definición supera los { $most } caracteres.
near-form = «{ $form }» se parece a «{ $word }» y puede delatar la palabra.
other-language = ¿Están estas palabras en otro idioma? Podría ser este: { $language }.
use-language = Usar { $language }
