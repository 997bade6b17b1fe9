"""The analysis engine, bgsage, behind a worker process. See docs/computer.md."""
