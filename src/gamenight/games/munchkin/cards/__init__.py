"""Cards as data: the vocabulary that they are written in, and the sets that they come in."""
