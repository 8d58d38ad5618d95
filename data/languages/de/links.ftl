### Puzzles and lists that come as links.

broken = Der Link funktioniert nicht
damaged = Dieser Link wurde unterwegs abgeschnitten oder verändert. Lass ihn dir neu schicken und kopiere ihn ganz.
newer = Dieser Link braucht eine neuere Version von Decrypt. Aktualisiere und öffne ihn erneut. Klappt das nicht, lass ihn dir neu schicken.
word = Wort
place = { $number }/{ $total }
skip = Auslassen
restart-list = Von vorn
ask-restart = Die Liste noch mal beim ersten Wort beginnen?
start-again = Von vorn
next-word = Nächstes Wort
missed-words = Fehlerwörter üben
found = { $total ->
    [one] Du hast { $found } von { $total } Wort erraten.
   *[other] Du hast { $found } von { $total } Wörtern erraten.
}
missed = Nicht erraten: { $words }.
found-since = Inzwischen hast du alle erraten.
still-missed = Noch offen: { $words }.
qr-code = QR-Code
clue = Hinweis
not-a-list = Der Link führt zu keiner Liste.
needs-list = Diese Seite braucht eine Wortliste. Öffne den Link einer Liste oder wähle eine von deinen.
result-not-kept = Der Speicher ist voll oder gesperrt, daher wurde dieses Ergebnis nicht gespeichert. Gib es ab, bevor du noch mal spielst.
