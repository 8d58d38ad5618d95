### A round of any word game.

pick-a-letter = Pick a letter.
attempts = Attempts
letters = Letters
used-letters = Used letters
key-hit = { $letter }, in the word
key-miss = { $letter }, not in the word

hit = { $count ->
    [one] { $letter } is letter { $places }.
   *[other] { $letter } is letters { $places }.
}
miss = { $letter } is not in the word.
right-word = That is the word.
wrong-word = That is not the word. No life lost.
word-offer = You may guess the whole word.
attempts-left = { $count ->
    [one] { $count } attempt left.
   *[other] { $count } attempts left.
}
lives-left = { $count ->
    [one] { $count } life left.
   *[other] { $count } lives left.
}
type-a-letter = Type a letter.
only-a-to-z = Only the letters A to Z count.
only-the-keys = Only the letters on the keys count.
already-tried = You already tried { $letter }.
one-at-a-time = One letter at a time, please.
round-over = This round is over.

# The word, read aloud: Blank, O, blank, blank, blank.
board = { $tiles }.
first-blank = Blank
blank = blank
space = space
hyphen = hyphen
apostrophe = apostrophe

hint-only = Try { $letter }: the only word that fits has it.
hint = Try { $letter }: it is in { $having } of the { $possible } words that fit.
no-hint = There is no hint for this word.

decrypted = Decrypted!
got-it = You got it!
out-of-attempts = Out of attempts.
out-of-lives = Out of lives.
word-was = The word was { $word }.
accented-word-was = The word was “{ $word }”.
word-means = The word was { $word }: { $meaning }.
counts = { $turns ->
    [one] { $turns } turn used
   *[other] { $turns } turns used
}, { $lives ->
    [one] { $lives } life left
   *[other] { $lives } lives left
}, { $errors ->
    [one] { $errors } error
   *[other] { $errors } errors
}.
debrief-loading = The debrief: loading…
debrief-failed = The debrief could not be loaded.
