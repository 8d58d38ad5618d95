### The page for an address that has none.

nothing-here = Unter dieser Adresse gibt es nichts zu entschlüsseln.
go-home = Startseite
