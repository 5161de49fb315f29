"""The rules: what is legal, and what each action does."""
