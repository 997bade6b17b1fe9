"""The conversation: one table of commands, reading typed ones, and wording the replies."""
