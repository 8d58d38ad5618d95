### A round of any word game.

pick-a-letter = Choisis une lettre.
attempts = Essais
letters = Lettres
used-letters = Déjà jouées
key-hit = { $letter }, dans le mot
key-miss = { $letter }, pas dans le mot

hit = { $count ->
    [one] { $letter } est en position { $places }.
   *[other] { $letter } est aux positions { $places }.
}
miss = { $letter } n'est pas dans le mot.
right-word = C'est le bon mot.
wrong-word = Ce n'est pas le mot. Aucune vie perdue.
word-offer = Tu peux tenter le mot entier.
attempts-left = { $count ->
    [one] Encore { $count } essai.
   *[other] Encore { $count } essais.
}
lives-left = { $count ->
    [one] Encore { $count } vie.
   *[other] Encore { $count } vies.
}
type-a-letter = Tape une lettre.
only-a-to-z = Seules les lettres de A à Z comptent.
only-the-keys = Seules les lettres du clavier comptent.
already-tried = Tu as déjà joué { $letter }.
one-at-a-time = Une seule lettre à la fois.
round-over = Cette manche est finie.

# The word, read aloud: Blank, O, blank, blank, blank.
board = { $tiles }.
first-blank = Vide
blank = vide
space = espace
hyphen = trait d'union
apostrophe = apostrophe

hint-only = Essaie { $letter } : le seul mot possible contient cette lettre.
hint = Essaie { $letter } : présent dans { $having } des { $possible } mots possibles.
no-hint = Il n'y a pas d'indice pour ce mot.

decrypted = Décrypté !
got-it = Trouvé !
out-of-attempts = Plus d'essais.
out-of-lives = Plus de vies.
word-was = Le mot était { $word }.
accented-word-was = Le mot était « { $word } ».
word-means = Le mot était { $word } : { $meaning }.
counts = { $turns ->
    [one] { $turns } coup joué
   *[other] { $turns } coups joués
}, { $lives ->
    [one] { $lives } vie restante
   *[other] { $lives } vies restantes
}, { $errors ->
    [one] { $errors } erreur
   *[other] { $errors } erreurs
}.
debrief-loading = Bilan : chargement…
debrief-failed = Impossible de charger le bilan.
