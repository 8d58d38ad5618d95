### The shelf of lists, and sharing one.

new-list = Nueva lista
none-yet = Las listas que crees o juegues desde un enlace se guardan aquí, en este dispositivo.
paste = O pega el enlace de una lista
untitled = Lista sin nombre
words = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
from-a-link = { $words }, de un enlace o un archivo
starting = { $words }: { $first }…
saved = { $summary } · guardada el { $when }
version = Versión { $number } de { $count }. Esta lista se cambió en más de un sitio, así que se guardan todas las versiones. Elimina las que no necesites, en cada dispositivo.
play = Jugar
play-here = Juega aquí:
edit = Editar
duplicate = Duplicar
delete = Eliminar
undo = Deshacer
undo-edit = Deshacer el último cambio
edit-undone = La lista está como antes del último cambio. Deshaz otra vez para recuperarlo.
deleted = Se eliminó «{ $name }».
copy-name = { $name } ({ $number })
part-name = { $name } { $number }/{ $total }
ask-edit = Al editar se ven todas las soluciones. ¿Seguir?
full = El almacenamiento está lleno o bloqueado y esto no se guardó. Los enlaces siguen funcionando. Elimina una lista para liberar espacio.

activity = Actividad
link-starts = Quien abra el enlace jugará a esto:
language = Idioma
other-language = Otro
lock = Candado, sin horca
capitals = Exigir mayúsculas

suggest = Sugerir mis ajustes
about-suggesting = El enlace se abre con tu idioma, teclado, tema y tipo de letras. No cambia los ajustes de nadie.
link = Enlace
copy-link = Copiar enlace
show-qr-code = Ver el código QR
qr-code = Código QR del enlace
no-qr-code = El enlace no cabe en un código QR. Comparte el enlace o divide la lista.
save-picture = Guardar como imagen
close = Cerrar
long-link = Este enlace tiene { $length } caracteres. Las aplicaciones educativas y de mensajería pueden cortar los de más de { $most }.
split = Dividir la lista
save-file = Guardar archivo
# A file's name, where the list has none.
file-name = palabras
