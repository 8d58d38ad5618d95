### Teams on one screen.

how = { $activity } por equipos: una palabra cada uno, por turnos. Cada palabra acertada vale un punto.
count = { $count } equipos
team = Equipo { $number }
each-gets = { $count ->
    [one] Cada equipo recibe { $count } palabra.
   *[other] Cada equipo recibe { $count } palabras.
}
left-out = { $count ->
    [one] Queda fuera { $count }, para que sea justo.
   *[other] Quedan fuera { $count }, para que sea justo.
}
too-few-words = { $words ->
    [one] Esta lista solo tiene { $words } palabra. Cada equipo necesita una.
   *[other] Esta lista solo tiene { $words } palabras. Cada equipo necesita una.
}
same-name = Dos equipos se llaman igual.
scores = Puntos
turn = Turno: { $team }
undo = Deshacer
end = Fin
ask-end = ¿Terminar la partida y borrar los puntos?
put-away = Se borró la última partida.
winner = ¡Gana { $team }!
tie = ¡Empate: { $teams }!
