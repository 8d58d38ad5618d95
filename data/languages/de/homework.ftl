### The teacher's results.

paste = Abgabe-Links einfügen oder Text, der sie enthält
how = Die Lernenden drücken am Ende einer Liste auf „Abgeben“ und schicken dir den Link. Öffne jeden Link oder füge alle hier ein.
own-report = Ergebnisse sind eigene Angaben der Lernenden und lassen sich fälschen. Namen und Ergebnisse bleiben nur in diesem Browser und in deinen Exporten.
back-up = Ein Browser kann seinen Speicher leeren. Sichere diese Ergebnisse mit „Export“ unter „Statistik“.
added = { $count ->
    [0] Nichts Neues.
    [one] { $count } neues Ergebnis.
   *[other] { $count } neue Ergebnisse.
}
repeated = { $count ->
    [one] { $count } war schon da und zählt nur einmal.
   *[other] { $count } waren schon da und zählen nur einmal.
}
nameless = { $count ->
    [one] { $count } Ergebnis hat keinen Namen und wurde nicht hinzugefügt. Das Kind soll seinen Namen eingeben und den Link schicken, der dann erscheint.
   *[other] { $count } Ergebnisse haben keinen Namen und wurden nicht hinzugefügt. Die Kinder sollen ihren Namen eingeben und den Link schicken, der dann erscheint.
}
damaged = { $count ->
    [one] { $count } Link wurde abgeschnitten oder verändert: Lass ihn dir neu schicken.
   *[other] { $count } Links wurden abgeschnitten oder verändert: Lass sie dir neu schicken.
}
newer = { $count ->
    [one] { $count } Link braucht eine neuere Version von Decrypt.
   *[other] { $count } Links brauchen eine neuere Version von Decrypt.
}
lists-found = { $count ->
    [one] Auch der Link zu einer Liste war dabei.
   *[other] Auch Links zu { $count } Listen waren dabei.
}
none-found = Der Text enthält keinen Abgabe-Link.
own-result = Es stammt von diesem Gerät. Ist es deins, schick den Link deiner Lehrkraft.
too-long = Das sind über { $megabytes } MB. Füge es in Teilen ein.
full = Der Speicher ist voll oder gesperrt, die Ergebnisse wurden nicht gespeichert. Lösche die Ergebnisse einer alten Liste und versuch es noch mal.

which = Ergebnisse zu
name = { $list } ({ $activity })
name-and-date = { $name }, { $when }
name-and-pupils = { $pupils ->
    [one] { $name }: { $pupils } Person
   *[other] { $name }: { $pupils } Personen
}
pupil = Name
no-name = Ohne Namen
namesake = { $name } ({ $number })
later-go = { $name }, Versuch { $number }
outdated = { $name } *
score = Richtig
score-of = { $right }/{ $asked }
word-number = Wort { $number }
missed-by = Falsch bei
right = Auf Anhieb richtig
misses = { $count ->
    [one] { $count } Fehler
   *[other] { $count } Fehler
}
not-asked = Nicht gefragt

key = ✓ heißt auf Anhieb richtig, eine Zahl nennt die Fehler. Die schwersten Wörter stehen vorn.
about-attempts = Du siehst alle Versuche. Für die schwersten Wörter zählt nur der erste jeder Person.
about-namesakes = Von mehreren Geräten, daher mit einer Zeile pro Gerät: { $names }. Entweder heißen zwei gleich, oder eine Person nutzt zwei Geräte.
about-shared = { $names } haben genau denselben Versuch abgegeben, vom selben Gerät.
about-outdated = * Gilt für andere Wörter, als die Liste jetzt hat. Ein Strich steht für ein Wort, das nicht in der gespielten Liste war.
about-unknown = Diese Liste ist nicht auf diesem Gerät oder wurde woanders geändert, daher sind ihre Wörter nummeriert. Füge den Link ein, den die Klasse benutzt hat, dann erscheinen die Wörter.
about-deleted = Diese Liste ist nicht unter deinen Listen.

follow-up = { $count ->
    [one] Neue Liste: das schwerste Wort
   *[other] Neue Liste: die { $count } schwersten Wörter
}
follow-up-name = { $list }: schwerste Wörter
download = CSV speichern
delete = Löschen
ask-delete = Alle Ergebnisse zu { $name } löschen? Das lässt sich nicht rückgängig machen.
remove = Ergebnis von { $pupil } entfernen
ask-remove = Ergebnis von { $pupil } entfernen? Sein Link holt es zurück.

# What spreadsheets in this language expect between cells.
csv-separator = ;
csv-attempt = Versuch
csv-asked = Gefragte Wörter
csv-misses = { $word } (Fehler)
file-name = { $list } Ergebnisse
