"""Asking GNU Backgammon what it makes of our files and IDs, through its built-in Python."""

import json
import os
import subprocess

from tests.support.outside import GNUBG

_MARK = "ANSWER "
_SCRIPT = """
import json, gnubg
with open("jobs.json") as jobs:
    for commands in json.load(jobs):
        for command in commands:
            gnubg.command(command)
        answer = dict(
            match=gnubg.match(analysis=0, boards=1),
            position_id=gnubg.positionid(),
            match_id=gnubg.matchid(),
        )
        print("\\n" + MARK + json.dumps(answer), flush=True)
"""


def ask_gnubg(folder, jobs):
    """Run each job, a list of commands, in one process. Gives the state after each, and all
    else that was printed: GNU Backgammon exits 0 whatever happens, so complaints are only there.
    """
    (folder / "jobs.json").write_text(json.dumps(jobs))
    (folder / "ask.py").write_text(f"MARK = {_MARK!r}{_SCRIPT}")
    run = subprocess.run(
        [GNUBG or "gnubg", "--tty", "--quiet", "--no-rc", "--python", "ask.py"],
        cwd=folder,
        env=os.environ | {"HOME": str(folder), "LC_ALL": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
        check=True,
    )
    lines = run.stdout.splitlines()
    answers = [json.loads(line.removeprefix(_MARK)) for line in lines if line.startswith(_MARK)]
    printed = "\n".join([*(line for line in lines if not line.startswith(_MARK)), run.stderr])
    assert len(answers) == len(jobs), run.stderr
    return answers, printed
