"""The GM's window, and the pages in it."""
