### The daily word.

name = Mot du jour
about = Un mot de cinq lettres par jour, le même pour tout le monde.

invitation = Un mot par jour, le même pour tous. Choisis une lettre.
number = n° { $number }
play-today = Aujourd'hui
next-in-minutes = Prochain mot dans { $minutes } min.
next-in-hours = Prochain mot dans { $hours } h { $minutes } min.
word-of = C'est le mot du { $date }.
late-word-of = Le mot du { $date }, joué en retard. Ta série ne change pas.
late = Retard
ask-leave = Jouer d'abord le mot d'aujourd'hui ? Celui d'hier t'attend dans le calendrier : finis-le avant minuit pour garder ta série de { $streak }.
lapsed = Tu as manqué un jour : ta série de { $streak } est terminée.
not-open = Ce mot n'est pas disponible
opens = Le mot du jour n° { $number } paraît le { $date }.
opens-at-midnight = Le mot du jour n° { $number } paraît le { $date }, à minuit chez toi.
before-the-first = Le premier mot du jour date du { $date }.
not-a-date = Ce n'est pas une date. Écris l'année, le mois et le jour : 2026-12-25.
played-won = { $misses ->
    [one] Tu as joué le mot du jour n° { $number } : gagné avec { $misses } erreur.
   *[other] Tu as joué le mot du jour n° { $number } : gagné avec { $misses } erreurs.
}
played-hinted = { $misses ->
    [one] Tu as joué le mot du jour n° { $number } : gagné avec { $misses } erreur et des indices.
   *[other] Tu as joué le mot du jour n° { $number } : gagné avec { $misses } erreurs et des indices.
}
played-lost = Tu as joué le mot du jour n° { $number } : perdu.
played = Tu as joué le mot du jour n° { $number }.
ready = Le mot du jour est prêt.

rules = Un mot par jour en { $attempts } essais, le même pour tout le monde à la même date.
rules-streak = Sa série compte les victoires sur des jours consécutifs, et une manche commencée le jour même peut être finie le lendemain. Le calendrier contient tous les mots passés : un mot joué en retard ne répare ni ne brise la série.

usage = Jouer le mot du jour
usage-date = Jouer le mot d'une date passée
