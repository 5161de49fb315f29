"""Tables: seats, the lobby, timers, chat and bots' turns. No HTTP, no SQL and no game by name."""
