### Teams on one screen.

how = The teams take turns at { $activity }, a word each. A word that is right scores a point.
count = { $count } teams
team = Team { $number }
each-gets = { $count ->
    [one] Each team gets { $count } word.
   *[other] Each team gets { $count } words.
}
left-out = { $count ->
    [one] { $count } is left out, to keep it fair.
   *[other] { $count } are left out, to keep it fair.
}
too-few-words = { $words ->
    [one] This list has only { $words } word. Each team needs one.
   *[other] This list has only { $words } words. Each team needs one.
}
same-name = Two teams have the same name.
scores = Scores
turn = Turn: { $team }
undo = Undo
end = End
ask-end = End this match, and clear its scores?
put-away = The last match was cleared.
winner = The winner: { $team }!
tie = A tie: { $teams }!
