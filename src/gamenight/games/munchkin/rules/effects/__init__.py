"""What each card effect does."""
