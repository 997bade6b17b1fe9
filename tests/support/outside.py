"""Other people's files and programs, which a clone may lack."""

import os
import shutil
from pathlib import Path

import pytest

REFERENCE = Path(__file__).resolve().parents[3] / "shared" / "data"
MATCHES = REFERENCE / "matches"
GNUBG = shutil.which("gnubg", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"]))

needs_matches = pytest.mark.skipif(
    not MATCHES.is_dir(), reason="other programs' transcripts are not part of this repository"
)
# CI installs GNU Backgammon, so there its absence is a failure.
needs_gnubg = pytest.mark.skipif(
    GNUBG is None and os.environ.get("CI") != "true", reason="GNU Backgammon is not installed"
)
