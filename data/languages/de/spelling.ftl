### Spell it.

field = Schreibweise
placeholder = Wort eingeben
right-so-far = Richtig
count = { $right }/{ $total }
check = Prüfen
cover = Abdecken
next = Weiter
skip = Auslassen
say-again = Vorlesen
slower = Langsam
say-clue = Hinweis hören
no-sound = Lieber ansehen
space = Leertaste
erase = Zeichen löschen
capital = Großbuchstabe

finding-voice = Stimme wird gesucht …
listen = Hör zu und schreib das Wort.
listen-online = Hör zu und schreib. Zum Vorlesen geht das Wort ins Internet.
press-to-hear = Drück „Vorlesen“, um das Wort zu hören.
look = Sieh das Wort an, dann deck es ab.
look-no-voice = Keine Stimme für diese Sprache. Ansehen, dann abdecken.
look-voice-failed = Vorlesen klappt nicht. Sieh das Wort an, dann deck es ab.
write = Jetzt schreib es.
type-first = Schreib erst das Wort oder drück „Auslassen“.
# For a screen reader: the word, and then its letters.
spelt-out = { $word }: { $letters }.
clue = Hinweis: { $clue }

right = Richtig!
skipped = Hier ist das Wort.
mistakes = { $count ->
    [one] { $count } Fehler.
   *[other] { $count } Fehler.
}
comes-again = Es kommt noch mal dran.
wrong-letter = Statt { $typed }: { $wanted }.
missing-letter = Es fehlt: { $wanted }.
extra-letter = Zu viel: { $typed }.
a-space = Leerzeichen
capital-letter = großes { $letter }

all-right = Alles auf Anhieb richtig!
first-time = { $total ->
    [one] { $right } von { $total } Wort auf Anhieb richtig.
   *[other] { $right } von { $total } Wörtern auf Anhieb richtig.
}
were-right = Auf Anhieb richtig
to-practise = Zum Üben
words = Wörter
ask-again = Von vorn? Du kannst dieses Ergebnis trotzdem abgeben.
