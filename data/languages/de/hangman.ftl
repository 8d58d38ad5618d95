### Hangman.

name = Hangman
about = Hangman mit zehn Kategorien oder mit eigenen Wörtern.

invitation = Wähle eine Kategorie und leg los.
category = Kategorie
categories = Kategorien
lives = Leben
restart = Neustart
new-word = Hier ist ein neues Wort.
whole-word = Ganzes Wort
may-guess = Erkannt? Rate das Wort
may-not-guess = Erst ein Treffer, dann raten
category-loading = { $category }: lädt …
category-failed = „{ $category }“ ließ sich nicht laden.
hints-loading = Die Tipps laden …
hints-failed = Die Tipps ließen sich nicht laden.

animals = Tiere
body = Körper
countries = Länder
food = Essen
home = Zuhause
jobs = Berufe
music = Musik
nature = Natur
sports = Sport
transport = Verkehr

rules = Errate mit { $lives } Leben ein Wort oder einen Ausdruck aus einer Kategorie. Jeder falsche Buchstabe kostet ein Leben und ergänzt das Bild.
rules-whole-word = Nach jedem richtigen darfst du einmal das ganze Wort raten, auch mit ae, oe, ue und ss für ä, ö, ü und ß. Liegst du daneben, kostet das nichts.
rules-own-words = Bei eigenen Wörtern sind Leerzeichen, Ziffern und Satzzeichen von Anfang an zu sehen, und E deckt auch é auf. „Auslassen“ zählt ein Wort als falsch. Listen und geteilte Rätsel ändern nie etwas an deinen Serien.

usage = Hangman spielen
usage-category = Eine eingebaute Kategorie; ohne Angabe wirst du gefragt
usage-own-words = Stattdessen eine eigene Liste durchspielen
usage-bad-category = die Kategorien sind { $categories }
