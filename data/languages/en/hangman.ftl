### Hangman.

name = Hangman
about = Hangman with ten categories, or with anyone's own words.

invitation = Pick a category, then play.
category = Category
categories = Categories
lives = Lives
restart = Restart
new-word = Here is a new word.
whole-word = Whole word
may-guess = Know it? Guess the word
may-not-guess = Find a letter, then guess
category-loading = { $category }: loading…
category-failed = { $category } could not be loaded.
hints-loading = The hints: loading…
hints-failed = The hints could not be loaded.

animals = Animals
body = Body
countries = Countries
food = Food
home = Home
jobs = Jobs
music = Music
nature = Nature
sports = Sports
transport = Transport

rules = Find a word or phrase from a category with { $lives } lives. Each wrong letter costs one and adds to the picture.
rules-whole-word = After each right letter you may guess the whole word, once; a wrong guess costs nothing.
rules-own-words = With your own words, spaces, digits and punctuation are shown from the start, and E finds é. Skip counts a word as missed. A list or a shared puzzle never touches your streaks.

usage = Play Hangman
usage-category = A built-in category; without one, you are asked
usage-own-words = Play through your own list instead
usage-bad-category = the categories are { $categories }
