### The terminal's prompts.

error = erreur : { $cause }
warning = attention : { $trouble } ({ $file })
about-file = { $file } : { $cause }
cannot-read = impossible de lire { $file } : { $cause }
cannot-write = impossible d'écrire { $file } : { $cause }
to-change = Pour changer cela : { $flags }
other-encodings = --encoding pourrait donner { $others }.
no-such-list = { $count ->
    [one] il contient { $count } liste
   *[other] il contient { $count } listes
}
is-hand-in = ce lien est un résultat d'élève : ouvre-le dans un navigateur
not-written = impossible d'écrire la sauvegarde : rien n'a changé
unreadable = Ce texte est illisible. Réessaie.
no-such-command = Commande inconnue ici. Tape :help pour la liste.
yes-or-no = { $question } (o/n)
# The answers that count, with commas between.
yes = o,oui,y,yes
no = n,non,no
type-yes-or-no = Tape o ou n.
type-a-choice = Tape un nom, ou un nombre de 1 à { $count }.

help-help = afficher cette aide
help-hint = le prochain coup du solveur
help-restart = abandonner cette manche et en lancer une autre
help-skip = compter ce mot comme raté et continuer
help-today = garder ce mot pour plus tard et jouer celui d'aujourd'hui
help-undo = annuler la dernière réponse
help-end = terminer le match et effacer son score
help-picture = remplacer la potence par un cadenas, ou l'inverse
help-warnings = activer ou couper les alertes sur les coups exclus par une réponse
help-quit = quitter ; la manche est enregistrée

hint-offer = :hint donne un indice. { $cost }
play-again = Rejouer ?
moved-on = Une autre fenêtre du jeu a fait avancer cette manche.
nothing-to-give-up = Il n'y a encore rien à abandonner. Avec :quit, tu sors sans rien perdre.
open-round-first = Ta manche en cours ({ $kind }) passe d'abord. Tape :restart pour l'abandonner.
score = Score { $score } (record { $best })
to-share = À partager :

letter = Lettre
letter-or-word = Lettre, ou mot entier
wrong-letters = Mauvaises lettres : { $letters }
right-letters = Bonnes lettres : { $letters }
turns-and-errors = Coups { $turns }   Erreurs { $errors }
nothing-found = (aucune lettre trouvée)
clue = Définition : { $clue }
letters = Lettres : { $letters }
daily-heading = Mot du jour n° { $number }, { $date }
today-command = :today lance celui d'aujourd'hui.
shared-word = Un mot reçu, { $level }
place-in-list = Mot { $number } sur { $total }
next-word = Mot suivant ?
missed-words = Jouer les mots ratés ?
look = Regarde, puis appuie sur Entrée pour le cacher
right-so-far = Justes jusqu'ici : { $right } sur { $total }
under-heading = { $heading } : { $words }

send-one-back = Une revanche ?
next-turn = Tour suivant ?
use-it = L'utiliser quand même ?
by-handing-over = Passer le clavier
by-link = Lien à envoyer

as-breaker = Chercher : tu perces le code
as-maker = Cacher : l'ordinateur perce le tien
as-solver = Énigme : un seul code convient
warnings-on = Alertes activées.
warnings-off = Alertes désactivées.
notes = Dans un coup, un point garde ce pion de la dernière ligne, comme dans R..B, et 2=R..B les prend à la ligne 2. Pour barrer des couleurs, ou les rétablir, tape -RG.
crossed-out = Barrées
no-such-row = Cette ligne n'existe pas.
no-row-yet = Un point garde un pion de la dernière ligne, et il n'y en a pas encore.
how = Comment
by-watching = Voir : saisis un code
by-scoring = Noter : garde-le en tête
your-code = Ton code
code-or-undo = Ton code, ou :undo
black-and-white = Noirs et blancs
no-clue-yet = Il n'y a aucune réponse à annuler.
rescore = Pour changer une réponse, donne d'abord sa ligne : 2=1 0 donne à la ligne 2 un noir et aucun blanc.
ask-correct = Corriger ?

run-to-play = Lance decrypt pour jouer.
calendar-key = + gagné   x perdu   ~ en cours   ( ) en retard   [ ] ce jour
play-a-date = decrypt daily --date { $date } lance un mot passé.
ask-overwrite = Ce fichier existe. L'écraser ?
exported = Progression exportée.
unchanged = Rien n'a changé.
ask-lists-only = Ajouter seulement ses listes et ses résultats ?
