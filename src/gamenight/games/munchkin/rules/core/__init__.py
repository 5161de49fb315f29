"""Traits, levels, strength, item limits, timing, and moving cards."""
