"""One handler for each command, however it was sent."""
