"""People's own cards: reading their files, checking them, and printing them."""
