### Statistics, and moving progress.

nothing-yet = Noch nichts da. Mit der ersten beendeten Runde geht es los.
in-language = { $game } ({ $language })
streak = Serie
best = Rekord
played = Runden
won = Siege
misses = Fehler
rows = Reihen
wins = Siege
at-level = { $level }: { $won } von { $played } gewonnen.
at-level-with-streak = { $level }: { $won } von { $played } gewonnen, längste Serie { $best }.
under-par = { $rounds ->
    [one] Unter Par in { $under_par } von { $rounds } Runde.
   *[other] Unter Par in { $under_par } von { $rounds } Runden.
}
unrated = { $earlier ->
    [one] Für { $earlier } frühere Runde wurden Par und Geschick nicht erfasst.
   *[other] Für { $earlier } frühere Runden wurden Par und Geschick nicht erfasst.
}
unrated-by-level = { $earlier ->
    [one] Für { $earlier } frühere Runde wurden Par, Geschick und Serien je Stufe nicht erfasst.
   *[other] Für { $earlier } frühere Runden wurden Par, Geschick und Serien je Stufe nicht erfasst.
}
mean-skill = { $rounds ->
    [one] Geschick { $mean } in der letzten Runde.
   *[other] Geschick { $mean } im Schnitt der letzten { $rounds } Runden.
}
each-skill = Älteste zuerst: { $skills }.

your-progress = Dein Spielstand
where-kept = Er liegt nur in diesem Browser. Exportiere ihn samt Listen und Abgaben als Sicherung oder für einen anderen Browser oder das Terminal.
export = Export
import = Import
reset = Löschen
replace = Ersetzen
erase = Löschen
nothing-to-export = Nichts exportiert, denn dein Spielstand war nicht lesbar.
imported = Spielstand importiert.
lists-added = { $count ->
    [one] Die Liste darin kommt zu deinen hinzu.
   *[other] Die { $count } Listen darin kommen zu deinen hinzu.
}
homework-added = Die Abgaben darin kommen zu deinen hinzu.
lists-not-kept = Die Listen oder Abgaben darin wurden nicht gespeichert, denn der Speicher ist voll oder gesperrt.
ask-reset = Alle Punkte, Statistiken und offenen Runden löschen? Das lässt sich nicht rückgängig machen.
erased = Spielstand gelöscht.
not-kept = Das ließ sich nicht speichern und gilt nur, bis du die Seite verlässt.
file-failed = Die Datei ließ sich nicht öffnen.
not-a-save = Die Datei ist kein Spielstand von Decrypt. Nichts wurde geändert.
damaged = Der Spielstand ist beschädigt oder unvollständig. Nichts wurde geändert.
newer = Der Spielstand stammt aus einer neueren Version von Decrypt. Nichts wurde geändert.
ask-import =
    Jetzt hier:
    { $here }

    In der Datei:
    { $theirs }

    Den Spielstand hier durch den aus der Datei ersetzen?
overview = { $rounds ->
    [one] { $game }: Punkte { $score }, Rekord { $best }, { $rounds } Runde.
   *[other] { $game }: Punkte { $score }, Rekord { $best }, { $rounds } Runden.
}
part-damaged = { $game }: beschädigt und nicht lesbar.
under-way = Begonnen: { $games }.
links = { $count ->
    [one] { $count } Link
   *[other] { $count } Links
}
challenges = { $count ->
    [one] { $count } Duell
   *[other] { $count } Duelle
}
no-rounds = Keine Runde gespielt.
moved = Decrypt hat eine neue Adresse. Diese Kopie läuft weiter, bekommt aber keine Updates.
take-progress = Spielstand mitnehmen
