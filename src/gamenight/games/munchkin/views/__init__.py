"""Builds what each seat may know, as data and as text."""
