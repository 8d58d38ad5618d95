### Hangman.

name = Pendu
about = Le pendu, avec dix catégories ou avec tes propres mots.

invitation = Choisis une catégorie, puis joue.
category = Catégorie
categories = Catégories
lives = Vies
restart = Relancer
new-word = Voici un nouveau mot.
whole-word = Mot entier
may-guess = Une idée ? Tente le mot
may-not-guess = Trouve d'abord une lettre
category-loading = { $category } : chargement…
category-failed = { $category } : échec du chargement.
hints-loading = Indices : chargement…
hints-failed = Impossible de charger les indices.

animals = Animaux
body = Corps
countries = Pays
food = Aliments
home = Maison
jobs = Métiers
music = Musique
nature = Nature
sports = Sports
transport = Transports

rules = Trouve un mot ou une expression d'une catégorie avec { $lives } vies. Chaque mauvaise lettre en coûte une et complète le dessin.
rules-whole-word = Après chaque bonne lettre, tu peux tenter le mot entier, une fois ; te tromper ne coûte rien.
rules-own-words = Avec tes propres mots, les espaces, les chiffres et la ponctuation sont affichés dès le début. E dévoile é, C dévoile ç, et O et E dévoilent œ. « Passer » compte le mot comme raté. Une liste ou une énigme reçue ne touche jamais à tes séries.

usage = Jouer au pendu
usage-category = Une catégorie du jeu ; sinon, elle t'est demandée
usage-own-words = Jouer plutôt ta propre liste
usage-bad-category = les catégories sont { $categories }
