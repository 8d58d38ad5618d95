### Statistics, and moving progress.

nothing-yet = Rien pour l'instant. Finis une manche pour ouvrir ton palmarès.
in-language = { $game } ({ $language })
streak = Série
best = Record
played = Jouées
won = Gagnées
misses = Erreurs
rows = Lignes
wins = Victoires
at-level = { $won ->
    [one] { $level } : { $won } gagnée sur { $played }.
   *[other] { $level } : { $won } gagnées sur { $played }.
}
at-level-with-streak = { $won ->
    [one] { $level } : { $won } gagnée sur { $played }, série record { $best }.
   *[other] { $level } : { $won } gagnées sur { $played }, série record { $best }.
}
under-par = { $under_par ->
    [one] Sous le par dans { $under_par } manche sur { $rounds }.
   *[other] Sous le par dans { $under_par } manches sur { $rounds }.
}
unrated = { $earlier ->
    [one] Le par et la précision manquent pour { $earlier } ancienne manche.
   *[other] Le par et la précision manquent pour { $earlier } anciennes manches.
}
unrated-by-level = { $earlier ->
    [one] Le par, la précision et les séries par niveau manquent pour { $earlier } ancienne manche.
   *[other] Le par, la précision et les séries par niveau manquent pour { $earlier } anciennes manches.
}
mean-skill = { $rounds ->
    [one] Précision de { $mean } à la dernière manche.
   *[other] Précision moyenne de { $mean } sur les { $rounds } dernières manches.
}
each-skill = Dans l'ordre : { $skills }.

your-progress = Ta progression
where-kept = Elle n'est conservée que dans ce navigateur. Exporte-la, avec tes listes et les résultats de classe, pour en garder une copie ou la transférer vers un autre navigateur ou le terminal.
export = Exporter
import = Importer
reset = Effacer
replace = Remplacer
erase = Effacer
nothing-to-export = Rien n'a été exporté, car ta sauvegarde est illisible.
imported = Progression importée.
lists-added = { $count ->
    [one] Sa liste s'ajoute aux tiennes.
   *[other] Ses { $count } listes s'ajoutent aux tiennes.
}
homework-added = Ses résultats de classe s'ajoutent aux tiens.
lists-not-kept = Ses listes ou ses résultats de classe n'ont pas pu être conservés : le stockage est plein ou bloqué.
ask-reset = Effacer tous les scores, les statistiques et les manches en cours ? C'est irréversible.
erased = Progression effacée.
not-kept = Sauvegarde impossible : ce sera perdu à la fermeture.
file-failed = Impossible d'ouvrir ce fichier.
not-a-save = Ce fichier n'est pas une sauvegarde de Decrypt. Rien n'a changé.
damaged = Cette sauvegarde est endommagée ou incomplète. Rien n'a changé.
newer = Cette sauvegarde vient d'une version plus récente de Decrypt. Rien n'a changé.
ask-import =
    Ici :
    { $here }

    Dans le fichier :
    { $theirs }

    Remplacer ta progression par celle du fichier ?
overview = { $rounds ->
    [one] { $game } : score { $score }, record { $best }, { $rounds } manche.
   *[other] { $game } : score { $score }, record { $best }, { $rounds } manches.
}
part-damaged = { $game } : données endommagées, illisibles.
under-way = En cours : { $games }.
links = { $count ->
    [one] { $count } lien
   *[other] { $count } liens
}
challenges = { $count ->
    [one] { $count } défi
   *[other] { $count } défis
}
no-rounds = Aucune manche jouée.
moved = Decrypt a changé d'adresse. Cette version marche encore, mais n'est plus mise à jour.
take-progress = Transférer ma progression
