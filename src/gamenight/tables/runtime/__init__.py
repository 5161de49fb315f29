"""What all tables share: background tasks, locks and worker processes."""
