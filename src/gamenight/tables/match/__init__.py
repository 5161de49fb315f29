"""One game at a table: its moves, prompts, automatic passes and replay."""
