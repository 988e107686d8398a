"""Roll tables: their rows, the built-in ones, and reading and writing files of them."""
