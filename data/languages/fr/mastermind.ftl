### Mastermind.

name = Mastermind
about = Perce un code de quatre pions, ou laisse l'ordi percer le tien en cinq coups.

red = Rouge
orange = Orange
yellow = Jaune
green = Vert
blue = Bleu
violet = Violet
cyan = Cyan
pink = Rose
tan = Terre
silver = Argent
empty = Vide
hidden = Caché
peg = Pion { $number }
your-row = Ta ligne
colours = Couleurs
backspace = Effacer
guesses = Coups
rows = Lignes
role = Rôle
you-break = Tu cherches
computer-breaks = L'ordi cherche
set-a-code = Défier avec un code
puzzles = Énigmes
options = Options
role-and-board = { $role } : { $board }
board = { $rows } lignes
warnings = Alertes
table-loading = Chargement du décodeur…
table-failed = Le décodeur de ce plateau n'a pas pu être chargé.

invitation = Perce le code : { $pegs } pions, doublons permis.
invitation-no-repeats = Perce le code : { $pegs } pions, sans doublons.
clue = { $black } en place, { $white } ailleurs.
# Beside a row, on two lines.
row-clue =
    { $black } en place,
    { $white } ailleurs
pegs = { $black ->
    [one] { $black } noir
   *[other] { $black } noirs
}, { $white ->
    [one] { $white } blanc
   *[other] { $white } blancs
}
not-a-colour = Les couleurs sont { $letters }, ou 1 à { $last }.
not-one-of-ten = Les couleurs sont { $letters }, ou 1 à 9 et 0.
repeated = { $colour } est en double, mais ce plateau est sans doublons.
wrong-length = Un code a { $needed } pions, pas { $given }.
no-pegs = Choisis d'abord { $needed } couleurs.
row-full = Ligne pleine. Choisis un pion pour le changer.
rows-left = { $count ->
    [one] Encore { $count } ligne.
   *[other] Encore { $count } lignes.
}
ruled-out = La réponse de la ligne { $row } exclut ce coup. Retente-le pour le jouer quand même.
hint-only = Essaie { $guess } : c'est le seul code possible.
hint-last = Essaie { $guess } : c'est l'un des { $possible } codes possibles.
hint = Essaie { $guess } : sur { $possible } codes, il en restera { $worst } au plus.
hint-probe = Essaie { $guess } pour sa réponse : sur { $possible } codes, il en restera { $worst } au plus.
cracked = { $rows ->
    [one] Percé en { $rows } ligne !
   *[other] Percé en { $rows } lignes !
}
out-of-rows = Plus de lignes.
code-was = Le code était { $code }.
copy-row = Copier la ligne { $row }
copied = Ligne { $row } copiée.
hold-peg = Fixer le pion { $number }
held = Le pion { $number } reste fixé jusqu'à ce que tu le libères.
let-go = Le pion { $number } est libéré.
all-held = Tous les pions sont fixés. Libères-en un pour changer de coup.
cross-out = Barrer des couleurs
pick-to-cross = Choisis les couleurs à barrer.
crossed = { $colour } : barré.
uncrossed = { $colour } : rétabli.
is-crossed = barré

maker-invitation = Saisis un code et laisse l'ordi chercher, ou garde-le en tête et réponds-lui.
watch = Voir
keep-in-head = Le garder en tête
score = Noter
check = Vérifier
undo = Retirer
black = noirs
white = blancs
in-place = en place
misplaced = ailleurs
black-pegs = { $count ->
    [one] { $count } noir
   *[other] { $count } noirs
}
white-pegs = { $count ->
    [one] { $count } blanc
   *[other] { $count } blancs
}
entered = { $black ->
    [one] { $black } noir
   *[other] { $black } noirs
}, { $white ->
    [one] { $white } blanc
   *[other] { $white } blancs
}. Entrée pour noter.
clue-format = Tape deux chiffres de 0 à { $pegs } : les pions noirs, puis les blancs.
impossible-clue = Aucun code ne donne cette réponse à ce coup. Vérifie-la.
ask-stop = Arrêter ? Tes réponses seront effacées.
possible = { $codes ->
    [one] il restait { $codes } code
   *[other] il restait { $codes } codes
}
asking = { $codes ->
    [one] Coup { $number } : { $guess }, avec { $codes } code possible.
   *[other] Coup { $number } : { $guess }, avec { $codes } codes possibles.
}
solved = { $guesses ->
    [one] Ton code est { $code } : percé en { $guesses } coup.
   *[other] Ton code est { $code } : percé en { $guesses } coups.
}
conflict = Ces réponses se contredisent. Changes-en une, ou saisis ton code pour trouver l'erreur.
suspect = peut-être fausse
should-be = devrait avoir { $clue }
change-row = Changer la réponse de la ligne { $row }
rescoring = Donne à la ligne { $row }, { $guess }, sa bonne réponse.
correct = Corriger
not-my-code = Ce n'est pas mon code
mistake = Pour { $code }, la ligne { $row } devrait avoir { $black ->
    [one] { $black } noir
   *[other] { $black } noirs
}, { $white ->
    [one] { $white } blanc
   *[other] { $white } blancs
}.

rules = Perce un code de quatre pions en { $usual } lignes, ou en { $longer }. Chaque coup reçoit un pion noir par bonne couleur en place, et un blanc par bonne couleur qui va ailleurs.
rules-colours = Les couleurs sont R (rouge), O (orange), Y (jaune), G (vert), B (bleu) et V (violet), ou 1 à 6, et peuvent se répéter. Les alertes, si elles sont activées, signalent un coup déjà exclu par une réponse.
rules-notes = Touche une ligne jouée pour la copier. Le cadenas sous un pion, ou H, le fixe pour tes prochains coups. Le cercle barré, ou N, permet de barrer des couleurs.
rules-boards = D'autres plateaux ont jusqu'à cinq pions et dix couleurs, avec ou sans doublons, et chacun a son score.
rules-code-verdict = Le par est le nombre de lignes de l'ordinateur sur le même code. La précision mesure à quel point tes coups approchent celui qui laisse le moins de codes en moyenne.
rules-maker = Ou bien choisis le code : saisis-le et regarde, ou garde-le en tête et réponds à chaque coup. L'ordinateur ne voit que les réponses, et perce chacun des { $codes } codes en { $guesses } coups au plus.
rules-example = Face au code { $code }, le coup { $guess } obtient { $black ->
    [one] { $black } noir
   *[other] { $black } noirs
}, { $white ->
    [one] { $white } blanc
   *[other] { $white } blancs
} : le premier R est en place, G (vert) va ailleurs, et il ne reste aucun pion pour le second R.
rules-the-code = le code

usage = Jouer au Mastermind
usage-role = Percer le code de l'ordinateur, ou lui en choisir un ; sinon, la question t'est posée
usage-rows = Le nombre de coups permis ; ce choix est mémorisé
usage-code = Le code à faire percer par l'ordinateur ou, avec --role breaker, par quelqu'un d'autre
usage-board = classic, super ou bulls-and-cows ; le plateau est mémorisé
usage-pegs = Un plateau à toi, de 3 à 5 pions au lieu de 4
usage-colours = De même, de 4 à 10 couleurs au lieu de 6
usage-no-repeats = De même, sans couleur en double dans un code
usage-bad-role = les rôles sont breaker et maker
usage-bad-rows = un plateau a 10 ou 12 lignes
usage-bad-board = les plateaux sont { $names }
