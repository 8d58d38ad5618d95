### The terminal's command line.

about = A small code-breaking arcade. With no command, it plays Decrypt: crack the five-letter word
after = During a game, :help lists what you can type.
level = Decrypt's level; the choice is remembered
seed = Deal the same words or codes every time
save = Keep progress in this file rather than in your data folder
name = The name to give in your challenges; it is remembered
daily = Play today's word
date = Play an earlier date's word
hangman = Play Hangman
category = A built-in category; without one, you are asked
own-words = Play through your own list instead
mastermind = Play Mastermind
role = Break the computer's code, or make one for it; without this, you are asked
rows = How many guesses you get; the choice is remembered
code = The code for the computer to break or, with --role breaker, for a friend
challenge = Set a word or a code for a friend: as a link, or taking turns here
secret = What to set
open = Play the puzzle, challenge, daily or list in a link
words = Show how a word list is read: a word a line, a tab, its clue
stats = Show your statistics
export = Write your progress to a file that the site can import
export-file = Where to write; without it, to standard output
import = Replace your progress with an exported file's
reset = Erase your progress
yes = Do not ask first

bad-name = a name may have { $most } characters at most
bad-level = the levels are easy, medium and hard
bad-category = the categories are { $categories }
bad-role = the roles are breaker and maker
bad-rows = a board has 10 or 12 rows
misplaced-level = --level is for the main game, which needs no command
