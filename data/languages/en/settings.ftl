### The settings.

language = Language
words = Words
same-language = The same language
keys = Keys
usual-keys = The language's usual
theme = Theme
dark = Dark
light = Light
device = Device
small-letters = Lower-case letters
own-scores = Each language of words has its own scores and dailies.
