"""The state, actions, events, views and options: data only."""
