"""Reads the text of a pack: its encoding, TOML and CSV."""
