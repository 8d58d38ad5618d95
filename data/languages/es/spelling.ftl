### Spell it.

field = Palabra
placeholder = Escribe la palabra
right-so-far = Bien
count = { $right }/{ $total }
check = Revisar
cover = Tapar
next = Seguir
skip = Saltar
say-again = Repetir
slower = Más lento
say-clue = Oír definición
no-sound = Ver palabra
space = Espacio
erase = Borrar una letra
capital = Mayúscula

finding-voice = Buscando una voz…
listen = Escucha y escribe la palabra.
listen-online = Escucha y escribe. Esta voz recibe la palabra por internet.
press-to-hear = Pulsa «Repetir» para oír la palabra.
look = Mira la palabra y luego tápala.
look-no-voice = Aquí no hay voz para este idioma. Mira y luego tapa.
look-voice-failed = La voz falló. Mira la palabra y luego tápala.
write = Ahora escríbela.
type-first = Escribe la palabra o pulsa «Saltar».
# For a screen reader: the word, and then its letters.
spelt-out = { $word }: { $letters }.
clue = Definición: { $clue }

right = ¡Bien!
skipped = Esta es la palabra.
mistakes = { $count ->
    [one] { $count } error.
   *[other] { $count } errores.
}
comes-again = Volverá a salir.
wrong-letter = Va { $wanted } en vez de { $typed }.
missing-letter = Falta { $wanted }.
extra-letter = Sobra { $typed }.
a-space = un espacio
capital-letter = { $letter } mayúscula

all-right = ¡Todas bien a la primera!
first-time = { $total ->
    [one] { $right } de { $total } palabra bien a la primera.
   *[other] { $right } de { $total } palabras bien a la primera.
}
were-right = Bien a la primera
to-practise = Para repasar
words = Palabras
ask-again = ¿Reiniciar? Aún podrás entregar este resultado.
