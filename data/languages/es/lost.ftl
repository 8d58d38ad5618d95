### The page for an address that has none.

nothing-here = No hay nada que descifrar en esta dirección.
go-home = Ir al inicio
