### The calendar of dailies.

past-dailies = Jours passés
any-date = Choisis une date. Un mot joué en retard ne répare ni ne brise ta série.
earlier = Avant
later = Après
won = { $misses ->
    [one] { $date } : gagné avec { $misses } erreur
   *[other] { $date } : gagné avec { $misses } erreurs
}
hinted = { $misses ->
    [one] { $date } : gagné avec { $misses } erreur et des indices
   *[other] { $date } : gagné avec { $misses } erreurs et des indices
}
lost = { $date } : perdu
played = { $date } : joué
begun = { $date } : en cours
unplayed = { $date } : non joué
late = { $how }, en retard

# The key to the marks.
key-won = gagné
key-lost = perdu
key-late = en retard
key-begun = en cours
key-today = ce jour
