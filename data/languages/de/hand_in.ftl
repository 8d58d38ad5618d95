### Handing a result in.

name = Name
first-name = Dein Vorname
name-first = Gib deinen Namen ein, dann erscheint dein Link.
result = { $total ->
    [one] { $right } von { $total } Wort auf Anhieb richtig.
   *[other] { $right } von { $total } Wörtern auf Anhieb richtig.
}
which = Welcher Versuch?
go = Versuch { $number }, { $activity }: { $right } von { $total }
finished = Beendet: { $when }
send = Schick diesen Link deiner Lehrkraft oder zeig ihr den Code.
own-report = Der Link enthält deinen Namen und dein Ergebnis zu jedem Wort. Das sind deine eigenen Angaben, sie ließen sich fälschen. Von selbst wird nichts gesendet.
not-a-result = Dieser Link enthält kein Ergebnis zum Abgeben.
back = Zurück
