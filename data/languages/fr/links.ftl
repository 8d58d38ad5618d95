### Puzzles and lists that come as links.

broken = Ce lien ne fonctionne pas
damaged = Ce lien a été coupé ou modifié en route. Redemande-le, et copie-le en entier.
newer = Ce lien exige une version plus récente de Decrypt. Mets le jeu à jour, puis rouvre le lien. En cas d'échec, redemande-le.
word = Mot
place = { $number }/{ $total }
skip = Passer
restart-list = Recommencer
ask-restart = Recommencer cette liste au premier mot ?
start-again = Recommencer
next-word = Mot suivant
missed-words = Jouer les mots ratés
found = { $found ->
    [one] Tu as trouvé { $found } mot sur { $total }.
   *[other] Tu as trouvé { $found } mots sur { $total }.
}
missed = Tu as raté : { $words }.
found-since = Depuis, tu as tout trouvé.
still-missed = Reste à trouver : { $words }.
qr-code = Code QR
clue = Définition
not-a-list = Ce lien ne mène pas à une liste.
needs-list = Cette page a besoin d'une liste de mots. Ouvre le lien d'une liste, ou choisis l'une des tiennes.
result-not-kept = Le stockage est plein ou bloqué : ce résultat n'a pas été conservé. Rends-le avant de rejouer.
