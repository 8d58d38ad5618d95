### The teacher's results.

paste = Collez les liens rendus, ou un texte qui en contient
how = À la fin d'une liste, les élèves appuient sur « Rendre » et vous envoient le lien. Ouvrez chaque lien, ou collez-les tous ici.
own-report = Un résultat est déclaré par l'élève et peut être falsifié. Les noms et les résultats ne sont conservés que dans ce navigateur et dans vos exports.
back-up = Un navigateur peut effacer ses données. Pour mettre ces résultats à l'abri, appuyez sur « Exporter » dans Statistiques.
added = { $count ->
    [0] Rien de nouveau.
    [one] { $count } résultat ajouté.
   *[other] { $count } résultats ajoutés.
}
repeated = { $count ->
    [one] { $count } était déjà là et ne compte qu'une fois.
   *[other] { $count } étaient déjà là et ne comptent qu'une fois.
}
nameless = { $count ->
    [one] { $count } résultat n'a pas de prénom et n'a pas été ajouté. Demandez à l'élève d'écrire son prénom et d'envoyer le lien qui apparaît.
   *[other] { $count } résultats n'ont pas de prénom et n'ont pas été ajoutés. Demandez aux élèves d'écrire leur prénom et d'envoyer le lien qui apparaît.
}
damaged = { $count ->
    [one] { $count } lien a été coupé ou modifié : redemandez-le.
   *[other] { $count } liens ont été coupés ou modifiés : redemandez-les.
}
newer = { $count ->
    [one] { $count } lien exige une version plus récente de Decrypt.
   *[other] { $count } liens exigent une version plus récente de Decrypt.
}
lists-found = { $count ->
    [one] Le lien d'une liste a aussi été trouvé.
   *[other] Les liens de { $count } listes ont aussi été trouvés.
}
none-found = Ce texte ne contient aucun lien de résultat.
own-result = Il vient de cet appareil. Si c'est le tien, envoie le lien à ton ou ta prof.
too-long = Cela dépasse { $megabytes } Mo. Collez-le en plusieurs fois.
full = Le stockage est plein ou bloqué : ces résultats n'ont pas été conservés. Supprimez ceux d'une ancienne liste, puis réessayez.

which = Résultats de
name = { $list } ({ $activity })
name-and-date = { $name }, { $when }
name-and-pupils = { $pupils ->
    [one] { $name } : { $pupils } élève
   *[other] { $name } : { $pupils } élèves
}
pupil = Élève
no-name = Sans nom
namesake = { $name } ({ $number })
later-go = { $name }, essai { $number }
outdated = { $name } *
score = Justes
score-of = { $right }/{ $asked }
word-number = Mot { $number }
missed-by = Raté par
right = Juste du premier coup
misses = { $count ->
    [one] Raté { $count } fois
   *[other] Raté { $count } fois
}
not-asked = Non demandé

key = ✓ signifie juste du premier coup ; un nombre indique les erreurs. Les mots les plus ratés sont en tête.
about-attempts = Tous les essais sont affichés. Seul le premier de chaque élève compte pour les mots les plus ratés.
about-namesakes = { $names } : résultats venus de plusieurs appareils, avec une ligne pour chacun. Deux élèves ont le même nom, ou la même personne a utilisé deux appareils.
about-shared = { $names } ont rendu exactement le même essai, depuis un même appareil.
about-outdated = * Résultat obtenu quand la liste avait d'autres mots. Un tiret marque un mot absent de la liste de l'élève.
about-unknown = Cette liste n'est pas sur cet appareil, ou a été modifiée ailleurs : ses mots sont donc numérotés. Collez le lien utilisé par les élèves pour les afficher.
about-deleted = Cette liste ne figure pas parmi les vôtres.

follow-up = { $count ->
    [one] Créer une liste du mot à revoir
   *[other] Créer une liste des { $count } mots à revoir
}
follow-up-name = { $list } : mots à revoir
download = Exporter en CSV
delete = Supprimer
ask-delete = Supprimer tous les résultats de « { $name } » ? C'est irréversible.
remove = Retirer le résultat de { $pupil }
ask-remove = Retirer le résultat de { $pupil } ? Son lien permet de le rétablir.

# What spreadsheets in this language expect between cells.
csv-separator = ;
csv-attempt = Essai
csv-asked = Mots demandés
csv-misses = { $word } (erreurs)
file-name = Résultats { $list }
