"""Bots for Bristol 1350."""
