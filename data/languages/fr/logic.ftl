### One code fits.

name = Un seul code
about = Une énigme de pure logique par jour : quelques lignes de Mastermind notées, et un seul code qui convient.

today = Du jour
puzzle = Énigme
the-code = Le code
another = Une autre
ask-another = Une autre énigme ?

making = Préparation d'une énigme…
daily = Énigme nº { $number }, niveau { $grade }.
on-board = { $board }.
nearest = Le plus proche sur ce plateau : { $grade }.
invitation = Un seul code convient à ces lignes. Lequel ?
breach = { $answer } contredit la ligne { $row } : il donne { $black } en place et { $white } ailleurs.
tries-left = { $count ->
    [one] Encore { $count } essai.
   *[other] Encore { $count } essais.
}

first-time = Résolu du premier coup !
solved = Résolu en { $tries } essais !
out-of-tries = Plus d'essais.
share-won = { $tries ->
    [one] Un seul code nº { $number } : résolu en { $tries } essai
   *[other] Un seul code nº { $number } : résolu en { $tries } essais
}
share-lost = Un seul code nº { $number } : je n'ai pas trouvé

rules = Un seul code convient aux lignes notées, et chacune est utile. Tu as { $tries } essais : en cas d'erreur, tu vois la ligne contredite.
rules-kinds = Il y a une énigme par jour pour tout le monde, et d'autres à volonté sur ton plateau.
rules-grades = En Facile, une ligne à la fois suffit ; en Moyen, il faut en croiser deux ; en Difficile, trois ou plus.

usage-puzzle = Trouver le seul code qui convient à quelques lignes : l'énigme du jour, puis d'autres
usage-grade = Une énigme de ce niveau, au lieu de celle du jour
