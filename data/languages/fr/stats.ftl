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
    [one] Il ajoute { $count } liste aux tiennes.
   *[other] Il ajoute { $count } listes aux tiennes.
}
lists-updated = { $count ->
    [one] Il modifie { $count } de tes listes.
   *[other] Il modifie { $count } de tes listes.
}
results-added = { $count ->
    [one] Il ajoute { $count } résultat.
   *[other] Il ajoute { $count } résultats.
}
nothing-added = Tu as déjà toutes ses listes et tous ses résultats.
settings-added = Ses réglages s'appliquent là où tu n'as rien choisi.
lists-only = Listes et résultats seulement
lists-imported = Listes et résultats importés. Ta progression n'a pas changé.
no-room = Il n'y a pas de place ici pour les listes et les résultats de ce fichier, ou le stockage est bloqué. Rien n'a changé. Supprime d'anciennes listes ou d'anciens résultats, puis réessaie.
ask-reset = Effacer tous les scores, les statistiques et les manches en cours ? C'est irréversible. Tes réglages, tes listes et tes résultats restent.
erased = Progression effacée.
not-kept = Sauvegarde impossible : ce sera perdu à la fermeture.
file-failed = Impossible d'ouvrir ce fichier.
not-a-save = Ce fichier n'est pas une sauvegarde de Decrypt. Rien n'a changé.
too-large = Ce fichier dépasse { $megabytes } Mo : Decrypt ne peut pas l'ouvrir. Rien n'a changé.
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
