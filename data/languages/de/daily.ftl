### The daily word.

name = Täglich
about = Jeden Tag ein Wort mit fünf Buchstaben, für alle dasselbe.

invitation = Ein Wort pro Tag, für alle gleich. Wähle einen Buchstaben.
number = Nr. { $number }
play-today = Heutiges Wort
next-in-minutes = Nächstes Wort in { $minutes } Min.
next-in-hours = Nächstes Wort in { $hours } Std. { $minutes } Min.
word-of = Das ist das Wort vom { $date }.
late-word-of = Das Wort vom { $date }, nachgeholt. Deine Serie bleibt, wie sie ist.
late = Nachgeholt
ask-leave = Erst das heutige Wort spielen? Das von gestern wartet im Kalender: Löse es vor Mitternacht, damit deine { $streak }er-Serie hält.
lapsed = Du hast einen Tag verpasst. Deine { $streak }er-Serie ist vorbei.
not-open = Tageswort nicht verfügbar
opens = Tageswort Nr. { $number } gibt es ab dem { $date }.
opens-at-midnight = Tageswort Nr. { $number } gibt es am { $date } ab 0 Uhr deiner Zeit.
before-the-first = Das erste Tageswort gab es am { $date }.
not-a-date = Das ist kein Datum. Schreib es als Jahr, Monat und Tag: 2026-12-25.
played-won = { $misses ->
    [one] Du hast Tageswort Nr. { $number } gespielt: gewonnen mit { $misses } Fehler.
   *[other] Du hast Tageswort Nr. { $number } gespielt: gewonnen mit { $misses } Fehlern.
}
played-hinted = { $misses ->
    [one] Du hast Tageswort Nr. { $number } gespielt: gewonnen mit { $misses } Fehler und Tipps.
   *[other] Du hast Tageswort Nr. { $number } gespielt: gewonnen mit { $misses } Fehlern und Tipps.
}
played-lost = Du hast Tageswort Nr. { $number } gespielt: verloren.
played = Du hast Tageswort Nr. { $number } gespielt.
ready = Das Tageswort ist da.

rules = Jeden Tag ein Wort mit { $attempts } Versuchen, am selben Datum für alle dasselbe.
rules-streak = Die Serie zählt Siege an aufeinanderfolgenden Tagen. Eine Runde, die du an ihrem Tag beginnst, darfst du am nächsten beenden. Im Kalender stehen alle früheren Wörter: Nachholen rettet die Serie nicht, beendet sie aber auch nicht.

usage = Das Tageswort spielen
usage-date = Das Wort eines früheren Tages spielen
