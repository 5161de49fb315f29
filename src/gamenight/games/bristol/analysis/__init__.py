"""What the lab and the training environments read from a game."""
