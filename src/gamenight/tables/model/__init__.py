"""What is stored of a table, its settings and its tokens."""
