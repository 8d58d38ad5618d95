### Handing a result in.

name = Nom
first-name = Ton prénom
name-first = Écris ton nom pour obtenir ton lien.
result = { $right ->
    [one] { $right } mot juste sur { $total } du premier coup.
   *[other] { $right } mots justes sur { $total } du premier coup.
}
which = Quel essai ?
go = Essai { $number }, { $activity } : { $right } sur { $total }
finished = Terminé : { $when }
send = Envoie ce lien à ton ou ta prof, ou montre-lui le code.
own-report = Le lien contient ton nom et ton résultat pour chaque mot. C'est toi qui le déclares, et il pourrait être falsifié. Rien ne part tant que tu ne l'envoies pas.
not-a-result = Ce lien ne contient aucun résultat à rendre.
back = Retour
