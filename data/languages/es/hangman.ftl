### Hangman.

name = Ahorcado
about = El ahorcado, con diez categorías o con las palabras que quieras.

invitation = Elige una categoría y juega.
category = Categoría
categories = Categorías
lives = Vidas
restart = Reiniciar
new-word = Aquí va otra palabra.
whole-word = Palabra entera
may-guess = ¿La sabes? Escríbela
may-not-guess = Antes, acierta una letra
category-loading = { $category }: cargando…
category-failed = No se pudo cargar { $category }.
hints-loading = Pistas: cargando…
hints-failed = No se pudieron cargar las pistas.

animals = Animales
body = Cuerpo
countries = Países
food = Comida
home = Casa
jobs = Oficios
music = Música
nature = Naturaleza
sports = Deportes
transport = Transporte

rules = Adivina una palabra o frase de una categoría con { $lives } vidas. Cada letra incorrecta cuesta una y hace avanzar el dibujo.
rules-whole-word = Tras cada letra correcta puedes probar la palabra entera una vez; si no aciertas, no pierdes nada.
rules-own-words = Con tus propias palabras, los espacios, las cifras y los signos se ven desde el principio, y la A descubre también la á. «Saltar» cuenta la palabra como fallada. Las listas y las rondas compartidas nunca afectan a tus rachas.

usage = Jugar al ahorcado
usage-category = Una categoría del juego; si falta, se te pregunta
usage-own-words = Jugar con tu propia lista
usage-bad-category = las categorías son { $categories }
