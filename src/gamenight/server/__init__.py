"""HTTP routes, sockets, static files and limits. No rules."""
