import asyncio

from bot.discord_app import command_order
from tests.support.club import ALICE, Club


async def test_commands_pass_one_that_has_run_too_long_and_keep_their_order(monkeypatch):
    order, caller, done = command_order.CommandOrder(), Club(None).caller(ALICE), []

    async def run(name, steps):
        async with order.waiting_for_earlier(caller):
            for _ in range(steps):
                await asyncio.sleep(0)
            done.append(name)

    monkeypatch.setattr(command_order, "LONGEST_WAIT", 0)
    async with order.waiting_for_earlier(caller):  # an upload, whose time is already up
        monkeypatch.setattr(command_order, "LONGEST_WAIT", 600)
        await asyncio.wait_for(asyncio.gather(run("undo", 9), run("play", 0)), 60)
    assert done == ["undo", "play"]
