### Spell it.

field = Orthographe
placeholder = Tape le mot
right-so-far = Justes
count = { $right }/{ $total }
check = Vérifier
cover = Cacher
next = Suivant
skip = Passer
say-again = Réécouter
slower = Ralentir
say-clue = Définition
no-sound = Voir le mot
space = Espace
erase = Effacer une lettre
capital = Majuscule

finding-voice = Recherche d'une voix…
listen = Écoute, puis tape le mot.
listen-online = Écoute, puis tape. Le mot est envoyé à une voix en ligne.
press-to-hear = Appuie sur Réécouter pour entendre le mot.
look = Regarde le mot, puis cache-le.
look-no-voice = Pas de voix pour cette langue ici. Regarde, puis cache.
look-voice-failed = Voix en panne. Regarde le mot, puis cache-le.
write = À toi de l'écrire.
type-first = Tape d'abord le mot, ou appuie sur Passer.
# For a screen reader: the word, and then its letters.
spelt-out = { $word } : { $letters }.
clue = Définition : { $clue }

right = Juste !
skipped = Voici le mot.
mistakes = { $count ->
    [one] { $count } faute.
   *[other] { $count } fautes.
}
comes-again = Ce mot reviendra.
wrong-letter = Il faut { $wanted }, pas { $typed }.
missing-letter = Il manque : { $wanted }.
extra-letter = { $typed } est en trop.
a-space = un espace
capital-letter = { $letter } majuscule

all-right = Tout bon du premier coup !
first-time = { $right ->
    [one] { $right } mot juste sur { $total } du premier coup.
   *[other] { $right } mots justes sur { $total } du premier coup.
}
were-right = Justes du premier coup
to-practise = À revoir
words = Mots
ask-again = Recommencer ? Tu pourras encore rendre ce résultat.
