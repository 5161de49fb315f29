"""Seats, people, names and packs."""
