"""Equipment, selling, offers and charity."""
