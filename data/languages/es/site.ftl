### The frame of every page. Every page has these.

challenge = Crea un reto
create = Tus palabras
lists = Listas
list = Lista de palabras
spell = Dictado
teams = Equipos
hand-in = Entregar
homework = Tareas
print = Imprimir
settings = Ajustes
stats = Estadísticas
rules = Reglas
contact = Contacto
not-found = Página no encontrada
home-title = Decrypt · Descifra la palabra de cinco letras
title = { $page } · Decrypt
site-links = Sitio
game-links = Juegos
music = Música
# Shown on any other language's page, to a browser that prefers this one.
offer = Jugar en español
no-thanks = No, gracias
ok = OK
cancel = Cancelar
# A number of four digits or more: 1,296.
thousands = { $thousands } { $rest }
# A series: a, b and c.
series-next = { $earlier }, { $next }
series-last = { $earlier } y { $last }

loading = Cargando…
music-loading = Música: cargando…
music-failed = No se pudo iniciar la música.
page-failed = No se pudo cargar la página
progress-safe = Tu progreso está a salvo.
reload = Recargar
try-again = Reintentar
play-decrypt = Jugar a Decrypt
unreachable = Revisa tu conexión y prueba de nuevo.
timed-out = Tardó demasiado en llegar. Revisa tu conexión y prueba de nuevo.
missing = El sitio no envió los datos. Quizá se actualizó: recarga la página.
wrong-answer = Respondió otra página, quizá la de acceso a una red wifi. Inicia sesión y prueba de nuevo.
moved = Decrypt tiene una nueva dirección. Lleva allí tu progreso desde Estadísticas.

not-saving = El progreso no se guarda: almacenamiento lleno o bloqueado. Puedes seguir jugando.
set-aside = No se pudo leer tu progreso. Se guardó aparte y se empezó uno nuevo.
part-set-aside = No se pudo leer parte de tu progreso. Se guardó una copia aparte y el resto sigue igual.
newer-save = Tu progreso es de una versión más nueva y queda intacto. Puedes jugar, pero no se guardará nada hasta que actualices.
