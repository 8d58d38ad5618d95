### Decrypt, the main game.

name = Decrypt
about = Trouve le mot de cinq lettres, lettre par lettre. Des jeux gratuits de codes à percer, jouables hors ligne.

set-a-word = Défier
level-attempts = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
level = Niveau
invitation = Trouve le mot de cinq lettres, lettre par lettre.
welcome = Bienvenue ! Trouve le mot de cinq lettres, lettre par lettre. Une erreur coûte un essai. Choisis une lettre pour commencer.

rules = Devine le mot caché de cinq lettres, lettre par lettre.
rules-more = Une bonne lettre apparaît partout où elle figure. Une mauvaise coûte un essai et rejoint les lettres déjà jouées. Rien d'autre ne coûte d'essai.
# Five letters, for the picture of a round.
rules-pictured-word = monde
rules-pictured-win = Les cinq lettres : gagné.
rules-levels = Le niveau Facile donne { $easy } essais et les mots les plus courants ; Moyen en donne { $medium }, et Difficile { $hard }. Chaque mot tiré peut être trouvé avec les essais accordés, et aucun ne revient avant que tous ceux du niveau soient passés.
rules-par = Le « par », mot emprunté au golf, est le nombre d'erreurs du solveur sur le même mot : il connaît la liste, et joue toujours la lettre présente dans le plus de mots encore possibles.
rules-skill = La précision, de 0 à 100, mesure à quel point chacune de tes lettres, juste ou non, se rapprochait de cette meilleure lettre. Les coups joués après un indice, ou quand un seul mot reste possible, ne comptent pas.

usage-level = Le niveau de Decrypt ; ce choix est mémorisé
usage-misplaced-level = --level est réservé au jeu principal, qui se lance sans commande
