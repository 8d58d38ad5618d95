### The page for an address that has none.

nothing-here = Il n'y a rien à décrypter à cette adresse.
go-home = Accueil
