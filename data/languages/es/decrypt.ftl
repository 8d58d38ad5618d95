### Decrypt, the main game.

name = Decrypt
about = Descifra la palabra de cinco letras, letra a letra. Juegos de ingenio gratis que funcionan sin conexión.

set-a-word = Retar
level-attempts = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
level = Nivel
invitation = Descifra la palabra de cinco letras, letra a letra.
welcome = ¡Hola! Descifra la palabra de cinco letras, letra a letra. Cada fallo cuesta un intento. Elige una letra para empezar.

rules = Adivina la palabra oculta de cinco letras, letra a letra.
rules-more = Una letra correcta aparece en todas sus posiciones. Una incorrecta cuesta un intento y pasa a las letras usadas. Nada más cuesta intentos.
# Five letters, for the picture of a round.
rules-pictured-word = mundo
rules-pictured-win = Las cinco letras: ganas.
rules-levels = Fácil da { $easy } intentos y las palabras más comunes; Medio, { $medium } intentos, y Difícil, { $hard }. Toda palabra puede descifrarse con sus intentos, y ninguna se repite hasta agotar las de su nivel.
rules-par = El par es el número de fallos del algoritmo con la misma palabra: conoce la lista y siempre juega la letra que está en más palabras posibles.
rules-skill = La destreza, de 0 a 100, mide cuánto se acercó cada una de tus letras a la más probable, acertaras o no. No cuentan las jugadas tras una pista ni las hechas cuando solo queda una palabra posible.

usage-level = El nivel de Decrypt; se recuerda
usage-misplaced-level = --level es para el juego principal, que no necesita comando
