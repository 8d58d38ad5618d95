### Teams on one screen.

how = { $activity } : les équipes jouent à tour de rôle, un mot chacune. Un mot juste rapporte un point.
count = { $count } équipes
team = Équipe { $number }
each-gets = { $count ->
    [one] Chaque équipe a { $count } mot.
   *[other] Chaque équipe a { $count } mots.
}
left-out = { $count ->
    [one] { $count } est mis de côté, par équité.
   *[other] { $count } sont mis de côté, par équité.
}
too-few-words = { $words ->
    [one] Cette liste n'a que { $words } mot. Il en faut un par équipe.
   *[other] Cette liste n'a que { $words } mots. Il en faut un par équipe.
}
same-name = Deux équipes ont le même nom.
scores = Scores
turn = Tour : { $team }
undo = Annuler
end = Finir
ask-end = Finir ce match et effacer ses scores ?
put-away = La dernière partie a été effacée.
winner = Victoire : { $team } !
tie = Égalité : { $teams } !
