"""The order of play: set-up, turns, response windows and steps."""
