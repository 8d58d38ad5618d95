### The page for an address that has none.

nothing-here = There is nothing to decrypt at this address.
go-home = Go home
