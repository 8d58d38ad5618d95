### Decrypt, the main game.

name = Decrypt
about = Crack the five-letter word, one letter at a time. A free code-breaking arcade that plays offline.

set-a-word = Set a word
level-attempts = { $count ->
    [one] { $count } attempt
   *[other] { $count } attempts
}
level = Level
invitation = Crack the five-letter word, one letter at a time.
welcome = Welcome! Crack the five-letter word, one letter at a time. A wrong letter costs an attempt. Pick any letter to begin.

rules = Guess the hidden five-letter word, one letter at a time.
rules-more = A right letter shows in every place it has. A wrong one costs an attempt and joins the used letters. Nothing else costs an attempt.
# Five letters, for the picture of a round.
rules-pictured-word = house
rules-pictured-win = All five found: you win.
rules-levels = Easy gives { $easy } attempts and the commonest words, Medium { $medium } and Hard { $hard }. Every word dealt can be won within its attempts, and none repeats until its level has used them all.
rules-par = Par is the solver's misses on the same word: it knows the list, and always plays the letter that the most fitting words have.
rules-skill = Skill, from 0 to 100, is how near each of your letters came to that likeliest one, whether it hit or not. Guesses after a hint, or once only one word fits, are left out.

usage-level = Decrypt's level; the choice is remembered
usage-misplaced-level = --level is for the main game, which needs no command
