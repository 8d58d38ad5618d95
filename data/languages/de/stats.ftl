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
    [one] { $count } Liste kommt zu deinen hinzu.
   *[other] { $count } Listen kommen zu deinen hinzu.
}
lists-updated = { $count ->
    [one] { $count } deiner Listen wird geändert.
   *[other] { $count } deiner Listen werden geändert.
}
results-added = { $count ->
    [one] { $count } Ergebnis kommt hinzu.
   *[other] { $count } Ergebnisse kommen hinzu.
}
nothing-added = Alle Listen und Ergebnisse daraus hast du schon.
settings-added = Die Optionen daraus gelten, wo du noch nichts gewählt hast.
lists-only = Nur Listen und Ergebnisse
lists-imported = Listen und Ergebnisse importiert. Dein Spielstand bleibt, wie er war.
no-room = Für die Listen und Ergebnisse aus der Datei ist hier kein Platz, oder der Speicher ist gesperrt. Nichts wurde geändert. Lösche alte Listen oder Ergebnisse und versuch es noch mal.
ask-reset = Alle Punkte, Statistiken und offenen Runden löschen? Das lässt sich nicht rückgängig machen. Deine Optionen, Listen und Ergebnisse bleiben.
erased = Spielstand gelöscht.
not-kept = Das ließ sich nicht speichern und gilt nur, bis du die Seite verlässt.
file-failed = Die Datei ließ sich nicht öffnen.
not-a-save = Die Datei ist kein Spielstand von Decrypt. Nichts wurde geändert.
too-large = Die Datei ist größer als { $megabytes } MB, das kann Decrypt nicht öffnen. Nichts wurde geändert.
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
