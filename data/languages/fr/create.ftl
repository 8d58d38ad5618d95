### Reading a word list, and making its link.

limits = Un mot ou une expression par ligne, avec si besoin une définition après un tiret. Jusqu'à { $words } mots de { $length } caractères. La liste voyage dans son lien : aucun compte n'est nécessaire.
example =
    pomme - un fruit
    crème glacée - froide et sucrée
    arc-en-ciel
words = Mots
name = Titre
lives = Vies
save = Enregistrer
open-file = Ouvrir un fichier
file-failed = Impossible d'ouvrir ce fichier.
words-read = { $count ->
    [one] { $count } mot lu.
   *[other] { $count } mots lus.
}
edit-list = Modifier
opening-workbook = Ouverture du classeur…
workbook-failed = Impossible d'ouvrir le classeur.
ask-replace = Remplacer les mots saisis par ceux du fichier ?
replace = Remplacer
keep-words = Revenir aux mots ci-dessus
unsaved = Ces modifications n'ont pas été enregistrées.
overtaken = Cette liste a été modifiée ailleurs entre-temps. Si vous enregistrez, les deux versions sont conservées.
new-link = Enregistré. Envoyez le nouveau lien. Les résultats de l'ancien comptent toujours.
discard = Les abandonner
ask-new-list = La plupart des mots de « { $name } » ont changé. Est-ce une nouvelle liste ? Si oui, l'ancienne et ses résultats restent tels quels.
ask-whose = « { $name } » vient d'un lien ou d'un fichier. Si quelqu'un d'autre l'a créée, enregistrez votre propre copie. Si c'est vous, vous pouvez modifier la liste elle-même.
save-as-new = Créer une nouvelle liste
change-list = Modifier l'ancienne
it-is-mine = C'est la mienne
corrected = « { $new } » corrige « { $old } » et garde ses résultats.
another-word = C'est un autre mot

table = Ce qui a été lu
separator = Séparateur
choose-encoding = Encodage
has-header = En-tête en 1re ligne
word-column = Colonne mot
clue-column = Colonne définition
column = { $number } : { $text }
every-column = toutes
no-column = aucune
swap = Inverser
word = Mot
clue = Définition
unused = Ignorée
make-lists = Créer { $count } listes
more-rows = { $count ->
    [one] Voir { $count } autre ligne
   *[other] Voir { $count } autres lignes
}

too-large = Cela dépasse { $megabytes } Mo, la taille maximale d'une liste.
too-large-unpacked = Décompressé, ce classeur dépasse { $megabytes } Mo. Copiez les mots et collez-les.
damaged-workbook = Ce classeur est endommagé ou incomplet. Enregistrez-le à nouveau, ou copiez les mots et collez-les.
document = C'est un document, ou un classeur ancien ou protégé par mot de passe. Enregistrez-le en .xlsx, CSV ou texte brut, ou copiez les mots et collez-les.
binary = Ce n'est pas un fichier texte. Utilisez du CSV ou du texte brut, ou copiez les mots et collez-les.
unknown-encoding = Ce fichier est en UTF-32. Enregistrez-le en UTF-8 (« CSV UTF-8 » dans un tableur).
no-words = Il n'y a aucun mot à jouer.
too-many-words = Une liste contient { $most } mots au plus. Divisez-la en deux.
name-too-long = Le titre est limité à { $most } caractères.
bad-lives = Il faut de 1 à { $most } vies.

tab = tabulation
semicolon = point-virgule
comma = virgule
space = espace
gap = grand espace
dash = tiret
colon = deux-points
equals = signe égal
slash = barre oblique
brackets = parenthèses
no-separator = aucun
candidate = { $preview } ({ $encoding })

# The other way to read what a note is about.
is-header = C'est un en-tête
is-no-header = C'est un mot
split-at = Séparer par { $separator }
split-into-words = Séparer en mots
all-words = Ce sont tous des mots
as-pairs = Mot et définition

more-notes = { $count ->
    [one] Voir { $count } autre note
   *[other] Voir { $count } autres notes
}
encoding = Ligne { $line } : pas en UTF-8, donc lue en { $encoding }. Vérifiez les accents.
title = Ligne { $line } : « { $text } » sert de titre à la liste.
header = Ligne { $line } : lue comme un en-tête.
maybe-header = Ligne { $line } : lue comme un mot, mais c'est peut-être un en-tête.
sections = Il semble y avoir { $count } listes, dont { $names }. Elles sont lues comme une seule.
other-separator = Le séparateur utilisé est « { $used } », mais « { $other } » conviendrait aussi.
unclosed-quote = Ligne { $line } : un guillemet n'est jamais refermé ; il est gardé comme texte.
remark = Ligne { $line } : la remarque « { $text } » a été ignorée.
extra-cells = Ligne { $line } : les colonnes autres que le mot et la définition sont ignorées.
runs-on = Ligne { $line } : le texte entre guillemets va jusqu'à la ligne { $last } et forme une seule cellule.
every-cell = Ligne { $line } : lue comme plusieurs mots, sans définitions.
word-and-clue = Ligne { $line } : lue comme un mot et sa définition.
one-phrase = Ligne { $line } : lue comme une seule expression.
duplicate = Ligne { $line } : « { $text } » figure déjà à la ligne { $first } et n'est gardé qu'une fois.
no-word = Ligne { $line } : ignorée, car elle n'a pas de mot.
no-letters = Ligne { $line } : « { $text } » est ignoré : aucune lettre à deviner.
word-too-long = Ligne { $line } : « { $text } » est ignoré : il dépasse { $most } caractères.
control = Ligne { $line } : « { $text } » est ignoré : il contient un caractère de contrôle.
invisible = Ligne { $line } : « { $text } » est ignoré : il contient un caractère invisible (U+{ $number }).
no-key = Ligne { $line } : « { $text } » est ignoré : aucune touche pour « { $character } ».
clue-too-long = Ligne { $line } : « { $text } » est ignoré : sa définition dépasse { $most } caractères.
near-form = « { $form } » ressemble à « { $word } » et risque de donner la réponse.
other-language = Ces mots sont-ils dans une autre langue ? Peut-être celle-ci : { $language }.
use-language = Choisir { $language }
