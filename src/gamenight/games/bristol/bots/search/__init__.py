"""Plays rounds out to compare actions."""
