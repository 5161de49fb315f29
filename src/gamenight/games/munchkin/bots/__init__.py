"""Bots that play Munchkin from one seat's view."""
