"""Rebuilding a whole game from one seat's view and events."""
