"""What there is to show, for the GM and for the players. No Qt, and no rules."""
