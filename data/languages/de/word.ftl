### A round of any word game.

pick-a-letter = Wähle einen Buchstaben.
attempts = Versuche
letters = Buchstaben
used-letters = Benutzt
key-hit = { $letter }, im Wort
key-miss = { $letter }, nicht im Wort

hit = { $count ->
    [one] { $letter } steht an Stelle { $places }.
   *[other] { $letter } steht an den Stellen { $places }.
}
miss = { $letter } ist nicht im Wort.
right-word = Das ist das Wort.
wrong-word = Das ist es nicht. Kein Leben verloren.
word-offer = Du darfst das ganze Wort raten.
attempts-left = { $count ->
    [one] Noch { $count } Versuch.
   *[other] Noch { $count } Versuche.
}
lives-left = { $count ->
    [one] Noch { $count } Leben.
   *[other] Noch { $count } Leben.
}
type-a-letter = Gib einen Buchstaben ein.
only-a-to-z = Nur die Buchstaben A bis Z zählen.
only-the-keys = Nur die Buchstaben auf den Tasten zählen.
already-tried = { $letter } hattest du schon.
one-at-a-time = Bitte nur einen Buchstaben.
round-over = Diese Runde ist vorbei.

# The word, read aloud: Blank, O, blank, blank, blank.
board = { $tiles }.
first-blank = Lücke
blank = Lücke
space = Leerzeichen
hyphen = Bindestrich
apostrophe = Apostroph

hint-only = Nimm { $letter }: Es steckt im einzigen passenden Wort.
hint = Nimm { $letter }: Es steckt in { $having } von { $possible } passenden Wörtern.
no-hint = Für dieses Wort gibt es keinen Tipp.

decrypted = Entschlüsselt!
got-it = Erraten!
out-of-attempts = Keine Versuche mehr.
out-of-lives = Keine Leben mehr.
word-was = Das Wort war { $word }.
accented-word-was = Das Wort war „{ $word }“.
word-means = Das Wort war { $word }: { $meaning }.
counts = { $turns ->
    [one] { $turns } Zug
   *[other] { $turns } Züge
}, { $lives ->
    [one] { $lives } Leben übrig
   *[other] { $lives } Leben übrig
}, { $errors ->
    [one] { $errors } Fehler
   *[other] { $errors } Fehler
}.
debrief-loading = Die Analyse lädt …
debrief-failed = Die Analyse ließ sich nicht laden.
