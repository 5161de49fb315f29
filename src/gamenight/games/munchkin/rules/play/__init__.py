"""Playing a card: targets, costs, responses, curses, dice and forced choices."""
