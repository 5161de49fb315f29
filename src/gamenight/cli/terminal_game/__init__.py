"""The screen, the menu and the player of `gamenight play`."""
