"""The chain or roster: one model, delegate and view, of which each window has its own."""
