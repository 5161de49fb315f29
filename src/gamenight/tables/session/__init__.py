"""Connections: who is here, what they ask, what they are sent, and timers."""
