"""The front end for a terminal: a channel in which anyone may speak under any name."""
