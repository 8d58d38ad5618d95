### Reading a word list, and making its link.

limits = One word or phrase a line, each with a clue after a dash if you like. Up to { $words } words of { $length } characters. The list travels inside its link, so it needs no account.
example =
    apple - a fruit
    ice cream - cold and sweet
    flip-flop
words = Words
name = List name
lives = Lives
save = Save
open-file = Open a file
file-failed = That file could not be opened.
words-read = { $count ->
    [one] { $count } word read.
   *[other] { $count } words read.
}
edit-list = Edit a list
opening-workbook = Opening the workbook…
workbook-failed = The workbook could not be opened.
ask-replace = Replace the words that you typed with the file's?
replace = Replace
keep-words = Go back to the words above
unsaved = These changes have not been saved.
overtaken = This list has been changed somewhere else since you began. If you save, both versions are kept.
new-link = Saved. Send the new link. Results from the old one still count.
discard = Discard them
ask-new-list = Most of the words in “{ $name }” have changed. Is this a new list? If so, the old one and its results stay as they are.
ask-whose = “{ $name }” came from a link or a file. If someone else made it, save your own copy. If you made it, you can change the list itself.
save-as-new = Save as a new list
change-list = Change the old list
it-is-mine = It is mine
corrected = “{ $new }” corrects “{ $old }”, and keeps its marks.
another-word = It is another word

table = As it was read
separator = Separator
choose-encoding = Encoding
has-header = First row is a header
word-column = Word column
clue-column = Clue column
column = { $number }: { $text }
every-column = every cell
no-column = none
swap = Swap
word = Word
clue = Clue
unused = Not used
make-lists = Make { $count } lists
more-rows = { $count ->
    [one] Show { $count } more row
   *[other] Show { $count } more rows
}

too-large = That is over { $megabytes } MB, the most that a list may be.
too-large-unpacked = That workbook unpacks to over { $megabytes } MB. Copy the words and paste them.
damaged-workbook = That workbook is damaged or cut off. Save it again, or copy the words and paste them.
document = That is a document, or a workbook that is old or has a password. Save it as .xlsx, CSV or plain text, or copy the words and paste them.
binary = That is not a text file. Use CSV or plain text, or copy the words and paste them.
unknown-encoding = That file is in UTF-32. Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).
no-words = There are no words to play.
too-many-words = A list holds { $most } words at most. Split it in two.
name-too-long = The name may have { $most } characters at most.
bad-lives = Lives go from 1 to { $most }.

tab = tab
semicolon = semicolon
comma = comma
space = space
gap = wide gap
dash = dash
colon = colon
equals = equals sign
slash = slash
brackets = brackets
no-separator = none
candidate = { $preview } ({ $encoding })

# The other way to read what a note is about.
is-header = It is a header
is-no-header = It is a word
split-at = Split at the { $separator }
split-into-words = Split into words
all-words = They are all words
as-pairs = Word and clue

more-notes = { $count ->
    [one] Show { $count } more note
   *[other] Show { $count } more notes
}
encoding = Line { $line }: not UTF-8, so read as { $encoding }. Check the accents.
title = Line { $line }: “{ $text }” was taken as the list's name.
header = Line { $line }: taken as a header.
maybe-header = Line { $line }: read as a word, but it may be a header.
sections = This looks like { $count } lists, among them { $names }. They are read as one.
other-separator = The lines were split at the { $used }, and the { $other } would split them too.
unclosed-quote = Line { $line }: a quote opens and never closes, and is kept as text.
remark = Line { $line }: “{ $text }” was skipped as a remark.
extra-cells = Line { $line }: columns other than the word and the clue are left out.
runs-on = Line { $line }: the quoted text runs on to line { $last }, and was read as one cell.
every-cell = Line { $line }: read as several words, with no clues.
word-and-clue = Line { $line }: read as a word and its clue.
one-phrase = Line { $line }: read as one phrase.
duplicate = Line { $line }: “{ $text }” is already on line { $first }, and is kept once.
no-word = Line { $line }: left out: it has no word.
no-letters = Line { $line }: “{ $text }” was left out: it has no letter to guess.
word-too-long = Line { $line }: “{ $text }” was left out: it is over { $most } characters.
control = Line { $line }: “{ $text }” was left out: it has a control character.
invisible = Line { $line }: “{ $text }” was left out: it has an invisible character (U+{ $number }).
no-key = Line { $line }: “{ $text }” was left out: there is no key for “{ $character }”.
clue-too-long = Line { $line }: “{ $text }” was left out: its clue is over { $most } characters.
near-form = “{ $form }” is close to “{ $word }”, and may give it away.
other-language = Are these words in another language? They look a little like { $language }.
use-language = Use { $language }
