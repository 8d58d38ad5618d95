### Spell it.

field = Spelling
placeholder = Type the word
right-so-far = Right
count = { $right }/{ $total }
check = Check
cover = Cover
next = Next
skip = Skip
say-again = Say it again
slower = Slower
say-clue = Say the clue
no-sound = Look instead
space = Space
erase = Erase a letter
capital = Capital

finding-voice = Looking for a voice…
listen = Listen, then type the word.
listen-online = Listen, then type. This voice is sent the word online.
press-to-hear = Press Say it again to hear the word.
look = Look at the word, then cover it.
look-no-voice = No voice for this language here. Look, then cover.
look-voice-failed = The voice failed. Look at the word, then cover it.
write = Now write it.
type-first = Type the word first, or press Skip.
# For a screen reader: the word, and then its letters.
spelt-out = { $word }: { $letters }.
clue = Clue: { $clue }

right = Right!
skipped = Here is the word.
mistakes = { $count ->
    [one] { $count } mistake.
   *[other] { $count } mistakes.
}
comes-again = It will come round again.
wrong-letter = { $typed } should be { $wanted }.
missing-letter = { $wanted } is missing.
extra-letter = { $typed } is not needed.
a-space = a space
capital-letter = capital { $letter }

all-right = All right first time!
first-time = { $total ->
    [one] { $right } of { $total } word right first time.
   *[other] { $right } of { $total } words right first time.
}
were-right = Right first time
to-practise = To practise
words = Words
ask-again = Start again? You can still hand in this result.
