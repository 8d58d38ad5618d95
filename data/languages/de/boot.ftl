### What the build writes into the pages: descriptions, and what is said when the app cannot run.

about-app = Eine kleine Spielesammlung zum Codeknacken.
about-challenge = Wähle ein geheimes Wort oder einen Code für jemanden: Schick einen Link oder gib das Handy weiter.
about-spell = Hör dir jedes Wort einer Liste an, schreib es und lass es Buchstabe für Buchstabe prüfen.
about-teams = Spielt eine Wortliste in Teams an einem Bildschirm.
about-hand-in = Schick deiner Lehrkraft dein Ergebnis zu einer Wortliste.
about-homework = Ein Ergebnis für die Tabelle der Lehrkraft. Es wird nur auf ihrem Gerät gespeichert.
about-print = Drucke eine Wortliste als QR-Zettel, Übungsblatt und Lösungsblatt.
about-create = Mach aus einer Wortliste Hangman oder ein Diktat, als Link und QR-Code. Ganz ohne Konto.
about-lists = Deine Wortlisten auf deinem Gerät: spielen, bearbeiten und teilen.
about-list = Spiel Hangman mit einer Wortliste oder übe, die Wörter zu schreiben.
about-settings = Wähle Sprache, Tasten und Design für Decrypt.
about-stats = Deine Serien, Ergebnisse und Tageswörter, gespeichert auf deinem Gerät.
about-rules = So spielst du Decrypt, das Tageswort, Hangman und Mastermind.
about-contact = Schreib der Person, die diese Website betreibt.
about-not-found = Unter dieser Adresse gibt es keine Seite.

loading = Decrypt lädt …
no-script = Decrypt braucht JavaScript. Schalte es ein und lade die Seite neu.
no-wasm = Decrypt braucht WebAssembly. In diesem Browser fehlt es oder es ist ausgeschaltet.
too-old = Dieser Browser ist zu alt. Decrypt braucht mindestens Safari 16, Chrome 105 oder Firefox 121.
not-loaded = Decrypt konnte nicht geladen werden. Prüfe die Verbindung und lade neu.
slow = Decrypt lädt ungewöhnlich lange. Warte, oder prüfe die Verbindung und lade neu.
panicked = Etwas ist schiefgegangen. Dein Spielstand ist gespeichert: Lade neu und spiel weiter.
