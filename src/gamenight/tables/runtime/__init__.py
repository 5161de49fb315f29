"""What all tables share: services, background tasks and worker processes."""
