"""What each command does: tables, stakes, clocks and standings. Plain values come out."""
