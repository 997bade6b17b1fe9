"""From the host's values to replies, in one language."""
