"""Reads from and writes to a socket."""
