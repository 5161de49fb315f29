"""What a card, a loss or a position is worth to a bot."""
