"""What an action would do, as far as its player may know."""
