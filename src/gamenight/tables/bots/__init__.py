"""Runs the bots at a table."""
