### How to play. The numbers come from the rules themselves.

score-heading = Puntos y pistas
score = Los puntos de cada juego son una racha: una victoria suma uno y una derrota los deja en cero. Tu récord se guarda.
stopping = Parar no cuesta nada antes de tu primera jugada; después, es una derrota.
hints = Una pista muestra la siguiente jugada del algoritmo, que no ve el secreto. Ganar con pistas mantiene tu racha, pero no la aumenta.
challenge-heading = Retos
challenge = «Compartir» envía tu ronda para que alguien trate de superarla y, si quiere, te devuelva el reto.
challenge-ranks = Ganar vale más que perder, y sin pistas, más que con ellas; si hay empate, gana quien tenga menos fallos o filas. También puedes retar con tu propia palabra o código, por enlace o en un mismo dispositivo: el punto es para quien lo descifre o, si no, para ti.
more-heading = Conviene saber
more = Más
more-on = Más: { $topic }
keys = Escribe o toca las teclas de la pantalla. Enter empieza una ronda. En Mastermind, la tecla de borrar y las flechas cambian una ficha, y con dos cifras respondes a la jugada de la máquina.
privacy = Tu progreso se queda en este navegador: no hay cuentas ni rastreo. Puedes exportarlo desde Estadísticas. Tras una visita, todos los juegos funcionan sin conexión.
languages = En Ajustes están el idioma, el teclado y un tema claro. Una letra con tecla propia, como la Ñ, es una letra aparte. Las tildes y la diéresis no cuentan: la A descubre la á, y la U, la ü.
credits = Las palabras en inglés se eligieron de SCOWL, de Kevin Atkinson, y de WordNet, de la Universidad de Princeton. La tipografía es Montserrat.
