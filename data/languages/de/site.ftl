### The frame of every page. Every page has these.

challenge = Wort oder Code wählen
create = Eigene Wörter
lists = Listen
list = Wortliste
spell = Diktat
teams = Teams
hand-in = Abgeben
homework = Abgaben
print = Drucken
settings = Optionen
stats = Statistik
rules = Regeln
contact = Kontakt
not-found = Seite nicht gefunden
home-title = Decrypt · Knack das Wort mit 5 Buchstaben
title = { $page } · Decrypt
site-links = Website
game-links = Spiele
music = Musik
# Shown on any other language's page, to a browser that prefers this one.
offer = Auf Deutsch spielen
no-thanks = Nein, danke
ok = OK
cancel = Abbrechen
# A number of four digits or more: 1,296.
thousands = { $thousands }.{ $rest }
# A series: a, b and c.
series-next = { $earlier }, { $next }
series-last = { $earlier } und { $last }

loading = Lädt …
music-loading = Musik lädt …
music-failed = Die Musik ließ sich nicht starten.
page-failed = Die Seite ließ sich nicht laden
progress-safe = Dein Spielstand ist sicher.
reload = Neu laden
try-again = Noch mal
play-decrypt = Decrypt spielen
unreachable = Prüfe die Verbindung und versuch es noch mal.
timed-out = Das hat zu lange gedauert. Prüfe die Verbindung und versuch es noch mal.
missing = Die Website hat nichts geliefert. Vielleicht wurde sie aktualisiert: Lade neu.
wrong-answer = Etwas anderes hat geantwortet, etwa eine WLAN-Anmeldung. Melde dich an und versuch es noch mal.
moved = Decrypt hat eine neue Adresse. Unter „Statistik“ nimmst du deinen Spielstand mit.

not-saving = Speichern geht nicht: Der Speicher ist gesperrt oder voll. Spielen kannst du trotzdem.
set-aside = Dein Spielstand war nicht lesbar. Er wurde beiseitegelegt und ein neuer begonnen.
part-set-aside = Ein Teil deines Spielstands war nicht lesbar. Eine Kopie wurde beiseitegelegt, der Rest ist unverändert.
newer-save = Dein Spielstand stammt aus einer neueren Version und bleibt, wie er ist. Du kannst spielen, gespeichert wird aber erst nach dem Update.
