"""One seed's run: spells of trouble, each followed by calm and by every check."""

import asyncio
import random
import warnings
from collections import Counter
from dataclasses import dataclass

from tests.simulation import adapter, checks, shortcuts
from tests.simulation.habits import Habits
from tests.simulation.loop import VirtualLoop
from tests.simulation.members import Members
from tests.simulation.mishaps import Mishaps
from tests.simulation.network import CALM, LATEST_ARRIVAL, Trouble
from tests.simulation.watch import Watch
from tests.simulation.world import World
from tests.support.club import COMMANDS

SPELLS = 6
_LONGEST_RECOVERY = 900


@dataclass
class Outcome:
    seed: int
    faults: list[tuple[str, str]]
    """The kind and the details of each. A run stops after the first spell that has any."""
    counts: Counter
    history: str
    """A hash of all that happened, and when."""


def simulate(seed, scenario=None, on_note=None):
    """Run `scenario(world, watch)`, or else the usual spells, on a loop of its own."""

    async def main():
        world = World(seed, has_coach=seed % 4 == 0, has_pages=seed % 3 == 0, on_note=on_note)
        adapter.count_marks(world.disk)
        with Watch(world).watching() as watch:
            await (scenario or spells)(world, watch)
            world.bot.kill()
            await asyncio.sleep(1)
        return Outcome(seed, world.faults, world.counts, world.history.hexdigest())

    secrets = random.Random(f"secrets {seed}")
    with warnings.catch_warnings(), shortcuts.taken(secrets), adapter.labelling_messages():
        warnings.filterwarnings("ignore", "coroutine .* was never awaited")  # of a killed bot
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            return runner.run(main())


async def spells(world, watch):
    rng, members = world.rng, Members(world)
    habits, mishaps, redrawing = Habits(members), Mishaps(members), checks.Redrawing(world)
    for _ in range(SPELLS):
        mishaps.begin()
        pace = rng.choice([0.15, 0.5, 1])
        for _ in range(rng.randint(20, 100)):
            await habits.act()
            await mishaps.strike()
            await asyncio.sleep(rng.expovariate(1 / pace))
        await mishaps.end()
        await check(world, watch, redrawing, mishaps.shut_rooms)
        if world.faults:
            return


async def every_command(world, watch):
    """Each command in the table is sent once, between other things, over a slow network."""
    members = Members(world)
    habits, world.network.trouble = Habits(members), Trouble(longest_delay=1, unanswered=0.05)
    for command in COMMANDS:
        await asyncio.sleep(1)
        await habits.act()
        if not command.button_only:
            await habits.issue(command)
    world.network.trouble = CALM
    await check(world, watch, checks.Redrawing(world))


async def check(world, watch, redrawing, excused=()):
    """Let the bot finish, and then check everything."""
    await settle(world, LATEST_ARRIVAL)
    world.is_checking = True
    await settle(world)
    world.note("check")
    world.counts["checks"] += 1
    await checks.nothing_is_stuck(world)
    checks.live_messages_stand_alone(world)
    checks.posts_know_only_their_own_messages(world)
    await checks.boards_show_their_tables(world)
    checks.nothing_was_posted_twice(world)
    watch.check_nothing_happened_twice()
    await checks.audit_passes(world)
    if not world.faults:
        await redrawing.begin(excused)
        await settle(world)
        redrawing.compare(watch.restyled_at)
    world.is_checking = False


async def settle(world, quiet_for=2):
    """Wait until nothing has been under way for some seconds, or for as long as is excusable."""
    began = idle_since = world.now()
    world.tick = 4
    while world.now() - idle_since < quiet_for and world.now() - began < _LONGEST_RECOVERY:
        await asyncio.sleep(0.5)
        bot = world.bot
        is_busy = world.network.under_way or world.events_under_way or bot.answering
        if is_busy or not bot.is_ready or adapter.unfinished(world.disk):
            idle_since = world.now()
    world.tick = 1
