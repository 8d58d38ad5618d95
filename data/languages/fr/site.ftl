### The frame of every page. Every page has these.

challenge = Lancer un défi
create = Mes propres mots
lists = Listes
list = Liste de mots
spell = Dictée
teams = Équipes
hand-in = Rendre
homework = Devoirs
print = Imprimer
settings = Réglages
stats = Statistiques
rules = Règles
contact = Contact
not-found = Page introuvable
home-title = Decrypt · Trouve le mot de cinq lettres
title = { $page } · Decrypt
site-links = Site
game-links = Jeux
music = Musique
# Shown on any other language's page, to a browser that prefers this one.
offer = Jouer en français
no-thanks = Non merci
ok = OK
cancel = Annuler
# A number of four digits or more: 1,296.
thousands = { $thousands } { $rest }
# A series: a, b and c.
series-next = { $earlier }, { $next }
series-last = { $earlier } et { $last }

loading = Chargement…
music-loading = Musique : chargement…
music-failed = Impossible de lancer la musique.
page-failed = Impossible de charger la page
progress-safe = Ta progression est intacte.
reload = Recharger
try-again = Réessayer
play-decrypt = Jouer à Decrypt
unreachable = Vérifie ta connexion et réessaie.
timed-out = Le chargement a été trop long. Vérifie ta connexion et réessaie.
missing = Le site n'a rien envoyé. Il a peut-être été mis à jour : recharge la page.
wrong-answer = Une autre page a répondu, peut-être un portail Wi-Fi. Connecte-toi et réessaie.
moved = Decrypt a changé d'adresse. La page Statistiques y transfère ta progression.

not-saving = Sauvegarde impossible : le stockage est bloqué ou plein. Tu peux quand même jouer.
set-aside = Ta sauvegarde était illisible. Elle a été mise de côté, et une nouvelle a été créée.
part-set-aside = Une partie de ta sauvegarde était illisible. Une copie a été mise de côté, et le reste est intact.
newer-save = Ta sauvegarde vient d'une version plus récente et reste telle quelle. Tu peux jouer, mais rien ne sera enregistré avant la mise à jour.
