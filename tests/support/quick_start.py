"""Spares each process of a test run what takes most of a bot's start. Benchmarks go without."""

import gc
import hashlib
import os
import pickle
from functools import cache
from pathlib import Path

import fluent.runtime
import fluent.syntax

_PARSED = Path(__file__).parent / "__pycache__"
_parse = fluent.runtime.FluentResource


def apply():
    """Call it before `bot` is imported. The bots that this process starts will do the same."""
    os.environ["TESTS_QUICK_START"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    gc.set_threshold(200_000, 10, 10)
    fluent.runtime.FluentResource = _parse_once


@cache
def _parse_once(text):
    installed = Path(fluent.syntax.__file__).stat().st_mtime
    path = _PARSED / f"{hashlib.sha256(f'{installed}{text}'.encode()).hexdigest()}.ftl.pickle"
    if not path.exists():
        _PARSED.mkdir(exist_ok=True)
        (own := path.with_suffix(f".{os.getpid()}")).write_bytes(pickle.dumps(_parse(text)))
        own.replace(path)
    return pickle.loads(path.read_bytes())
