### Teams on one screen.

how = Die Teams spielen abwechselnd { $activity }, je ein Wort. Jedes richtige Wort bringt einen Punkt.
count = { $count } Teams
team = Team { $number }
each-gets = { $count ->
    [one] Jedes Team bekommt { $count } Wort.
   *[other] Jedes Team bekommt { $count } Wörter.
}
left-out = { $count ->
    [one] { $count } entfällt, damit es fair bleibt.
   *[other] { $count } entfallen, damit es fair bleibt.
}
too-few-words = { $words ->
    [one] Die Liste hat nur { $words } Wort. Jedes Team braucht eins.
   *[other] Die Liste hat nur { $words } Wörter. Jedes Team braucht eins.
}
same-name = Zwei Teams heißen gleich.
scores = Punkte
turn = Dran: { $team }
undo = Zurück
end = Ende
ask-end = Partie beenden und ihre Punkte löschen?
put-away = Das letzte Spiel wurde gelöscht.
winner = Sieg für { $team }!
tie = Gleichstand: { $teams }!
