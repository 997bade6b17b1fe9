import asyncio
import os
import time
from functools import partial

import pytest

from bot.coach import one_off
from bot.coach.values import CoachFailed
from engine.formats.transcript import Limits, TranscriptError, read_transcript
from tests.support.analysis import LONG

pytestmark = pytest.mark.real_workers


async def test_a_call_runs_elsewhere_at_a_lower_priority_and_without_the_token(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "made-up")
    assert await one_off.run(os.getppid, LONG) == os.getpid()
    assert await one_off.run(partial(os.nice, 0), LONG) == min(os.nice(0) + 15, 19)
    assert await one_off.run(os.getpgrp, LONG) != os.getpgrp()
    assert await one_off.run(partial(os.getsid, 0), LONG) == os.getsid(0)  # or priority is void
    assert await one_off.run(partial(os.getenv, "DISCORD_TOKEN"), LONG) is None


async def test_reading_a_file_imports_nothing_heavy():
    listing = "__import__('engine.formats.transcript') and list(__import__('sys').modules)"
    modules = set(await one_off.run(partial(eval, listing), LONG))
    assert "engine.formats.transcript" in modules
    assert not modules & {"asyncio", "discord", "PIL", "numpy", "bgsage", "sqlite3", "bot.features"}


async def test_a_refusal_comes_back_with_its_facts():
    data = b" Game 1\n a : 0  b : 0\n" * 3
    with pytest.raises(TranscriptError) as caught:
        await one_off.run(partial(read_transcript, data, Limits(games=2)), LONG)
    assert (caught.value.reason, caught.value.facts) == ("too-many-games", {"most": 2})


async def test_a_process_that_dies_is_a_failure():
    with pytest.raises(CoachFailed, match="code 3"):
        await one_off.run(partial(os._exit, 3), LONG)


@pytest.mark.parametrize("error", [one_off.TooSlow, asyncio.CancelledError])
async def test_a_call_that_is_late_or_cancelled_leaves_no_process(monkeypatch, error):
    started, start = asyncio.Queue(), asyncio.create_subprocess_exec

    async def watched(*arguments, **options):
        started.put_nowait(process := await start(*arguments, **options))
        return process

    monkeypatch.setattr(asyncio, "create_subprocess_exec", watched)
    is_late = error is one_off.TooSlow
    call = asyncio.create_task(one_off.run(partial(time.sleep, 600), 0.2 if is_late else 600))
    process = await started.get()
    if not is_late:
        call.cancel()
    with pytest.raises(error):
        await call
    assert process.returncode is not None


async def test_only_a_few_processes_run_together(monkeypatch):
    started, together, start = [], [], asyncio.create_subprocess_exec

    async def watched(*arguments, **options):
        started.append(process := await start(*arguments, **options))
        together.append(sum(each.returncode is None for each in started))
        return process

    monkeypatch.setattr(asyncio, "create_subprocess_exec", watched)
    assert len(set(await asyncio.gather(*(one_off.run(os.getpid, LONG) for _ in range(9))))) == 9
    assert max(together) <= one_off.AT_ONCE
