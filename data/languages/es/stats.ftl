### Statistics, and moving progress.

nothing-yet = Aún no hay nada. Termina una ronda y empezará tu historial.
in-language = { $game } ({ $language })
streak = Racha
best = Récord
played = Rondas
won = Ganadas
misses = Fallos
rows = Filas
wins = Ganadas
at-level = { $level }: ganaste { $won } de { $played }.
at-level-with-streak = { $level }: ganaste { $won } de { $played }, mejor racha { $best }.
under-par = { $rounds ->
    [one] Bajo par en { $under_par } de { $rounds } ronda.
   *[other] Bajo par en { $under_par } de { $rounds } rondas.
}
unrated = { $earlier ->
    [one] No se guardaron el par ni la destreza de { $earlier } ronda anterior.
   *[other] No se guardaron el par ni la destreza de { $earlier } rondas anteriores.
}
unrated-by-level = { $earlier ->
    [one] No se guardaron el par, la destreza ni las rachas por nivel de { $earlier } ronda anterior.
   *[other] No se guardaron el par, la destreza ni las rachas por nivel de { $earlier } rondas anteriores.
}
mean-skill = { $rounds ->
    [one] Destreza de { $mean } en la última ronda.
   *[other] Destreza media de { $mean } en las últimas { $rounds } rondas.
}
each-skill = Desde la más antigua: { $skills }.

your-progress = Tu progreso
where-kept = Solo se guarda en este navegador. Expórtalo, con tus listas y los resultados de clase, para tener una copia o llevarlo a otro navegador o a la terminal.
export = Exportar
import = Importar
reset = Borrar
replace = Sustituir
erase = Borrar
nothing-to-export = No se exportó nada porque no se pudo leer tu progreso.
imported = Progreso importado.
lists-added = { $count ->
    [one] Añade { $count } lista a las tuyas.
   *[other] Añade { $count } listas a las tuyas.
}
lists-updated = { $count ->
    [one] Trae cambios para { $count } de tus listas.
   *[other] Trae cambios para { $count } de tus listas.
}
results-added = { $count ->
    [one] Añade { $count } resultado.
   *[other] Añade { $count } resultados.
}
nothing-added = Ya tienes todas sus listas y resultados.
settings-added = Sus ajustes se usan donde tú no hayas elegido nada.
lists-only = Solo listas y resultados
lists-imported = Listas y resultados importados. Tu progreso sigue igual.
no-room = Aquí no caben las listas y los resultados de ese archivo, o el almacenamiento está bloqueado. No se cambió nada. Elimina listas o resultados antiguos y prueba de nuevo.
ask-reset = ¿Borrar todos los puntos, estadísticas y rondas en curso? No se puede deshacer. Tus ajustes, listas y resultados se conservan.
erased = Progreso borrado.
not-kept = No se pudo guardar, así que se perderá al salir.
file-failed = No se pudo abrir el archivo.
not-a-save = No es un archivo de progreso de Decrypt. No se cambió nada.
too-large = Ese archivo pasa de { $megabytes } MB, más de lo que Decrypt puede abrir. No se cambió nada.
damaged = Ese archivo está dañado o incompleto. No se cambió nada.
newer = Ese archivo es de una versión más nueva de Decrypt. No se cambió nada.
ask-import =
    Ahora aquí:
    { $here }

    En el archivo:
    { $theirs }

    ¿Sustituir el progreso de aquí por el del archivo?
overview = { $rounds ->
    [one] { $game }: puntos { $score }, récord { $best }, { $rounds } ronda.
   *[other] { $game }: puntos { $score }, récord { $best }, { $rounds } rondas.
}
part-damaged = { $game }: datos dañados, no se pueden leer.
under-way = En curso: { $games }.
links = { $count ->
    [one] { $count } enlace
   *[other] { $count } enlaces
}
challenges = { $count ->
    [one] { $count } reto
   *[other] { $count } retos
}
no-rounds = Sin rondas jugadas.
moved = Decrypt tiene una nueva dirección. Esta copia aún funciona, pero ya no se actualiza.
take-progress = Llevar allí mi progreso
