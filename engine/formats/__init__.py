"""What other backgammon programs read and write: transcripts and position IDs.

See docs/formats.md.
"""
