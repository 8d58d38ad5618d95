### The shelf of lists, and sharing one.

new-list = Nouvelle liste
none-yet = Chaque liste que vous créez, ou jouez depuis un lien, est conservée ici, sur cet appareil.
paste = Ou coller le lien d'une liste
untitled = Liste sans titre
words = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
from-a-link = { $words }, via un lien ou un fichier
starting = { $words } : { $first }…
saved = { $summary } · enregistrée le { $when }
version = Version { $number } sur { $count }. Cette liste a été modifiée à plusieurs endroits : chaque version est donc conservée. Supprimez celles qui ne servent plus, sur chaque appareil.
play = Jouer
play-here = Jouer ici :
edit = Modifier
duplicate = Dupliquer
delete = Supprimer
undo = Annuler
undo-edit = Annuler la dernière modification
edit-undone = La liste est comme avant la dernière modification. Annulez encore pour la rétablir.
deleted = Liste « { $name } » supprimée.
copy-name = { $name } ({ $number })
part-name = { $name } { $number }/{ $total }
ask-edit = Modifier affiche toutes les solutions. Continuer ?
full = Le stockage est plein ou bloqué : ceci n'a pas été conservé. Les liens restent valables. Supprimez une liste pour faire de la place.

activity = Activité
link-starts = Le lien ouvre cette activité :
language = Langue
other-language = Autre
lock = Cadenas, sans potence
capitals = Majuscules exigées

suggest = Proposer mes réglages
about-suggesting = Le lien s'ouvre avec votre langue, votre clavier, votre thème et votre style de lettres. Il ne change les réglages de personne.
link = Lien
copy-link = Copier le lien
show-qr-code = Voir le code QR
qr-code = Code QR du lien
no-qr-code = Ce lien est trop long pour un code QR. Partagez le lien, ou divisez la liste.
save-picture = Enregistrer l'image
close = Fermer
long-link = Ce lien compte { $length } caractères. Au-delà de { $most }, les applis scolaires et les messageries risquent de le couper.
split = Diviser la liste
save-file = Exporter la liste
# A file's name, where the list has none.
file-name = mots
