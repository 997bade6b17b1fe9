"""Presses every kind of button, including those that chance would seldom lead to.

Each script sets something up in a calm world of its own. Then the buttons that it brought up are
pressed, newest first, and so are those that they lead to, until each kind has worked once.
"""

import asyncio
import re
from collections import Counter
from functools import partial

from engine import legal_plays
from tests.simulation import checks, outings
from tests.simulation.adapter import Obstacle, Undeliverable
from tests.simulation.habits import Habits, name_of
from tests.simulation.members import Members
from tests.simulation.options import ROLE
from tests.simulation.run import check, simulate
from tests.support.club import COMMANDS

PLAY, PAGE, PRESS, WAIT, NO_THREADS = "play on", "use a page", "press", "wait", "refuse threads"
_WITH_COACH_AND_PAGES = 12


def _played(script, turns):
    return lambda rng, manager, people: [*script(rng, manager, people), *[(None, PLAY, {})] * turns]


def _game(rng, manager, people):
    return [(people[0], "challenge", {"opponent": people[1]}), (people[1], "accept", {})]


def _after_a_game(rng, manager, people):
    """Every command that needs no option, from a member who has a game to look back on."""
    players = [manager, people[0]]
    steps = [*_played(_game, 12)(rng, manager, players), (manager, "resign", {"offer": "match"})]
    bare = [each for each in COMMANDS if not any(option.required for option in each.options)]
    return steps + [(manager, c.name, {}) for c in bare if not (c.button_only or c.group)]


def _resigning(rng, manager, people):
    """Resign is behind More, whose other buttons can put an end to it."""
    names = "more", "leave", "giveup"
    return [*_game(rng, manager, people), *((people[0], PRESS, {"name": n}) for n in names)]


def _watching(rng, manager, people):
    """Before any other button can end the game."""
    steps = [(people[2], "watch", {}), (people[2], PRESS, {"name": "lobby look"})]
    return [*_game(rng, manager, people), *steps]


def _seek(rng, manager, people):
    return [(people[0], "seek", {})]


def _tutored(rng, manager, people):
    return [(people[0], "tutor", {"mode": "on"}), (people[0], "computer", {"level": "beginner"})]


def _leaving_a_chouette(rng, manager, people):
    """Leaving by a button during a game asks first."""
    joins = [(person, "chouette join", {}) for person in people[1:]]
    steps = [(people[0], "chouette start", {"stake": 1}), *joins, (people[0], "chouette deal", {})]
    return [*steps, (people[3], PRESS, {"name": "chouette leave"})]


def _tournament(rng, manager, people, **plan):
    joins = [(person, "tournament join", {}) for person in people]
    return [(manager, "tournament create", {"length": 1} | plan), *joins]


def _managing(rng, manager, people):
    """These two come first, since other controls end the sign-up."""
    names = "tournament manage", "tournament times", "tournament draw"
    return [*_tournament(rng, manager, people), *((manager, PRESS, {"name": n}) for n in names)]


def _under_way(rng, manager, people):
    steps = [*_tournament(rng, manager, people), (manager, "tournament start", {})]
    return [*steps, (people[0], PRESS, {"name": "tournament standings"})]


def _missed_fixture(rng, manager, people):
    one, other, *_ = people
    return [
        *_tournament(rng, manager, [one, other], league=True),
        (manager, "tournament start", {}),
        (one, "fixture list", {}),
        (one, PRESS, {"name": "fixture show"}),
        (one, "fixture propose", {}),
        (one, PRESS, {"name": "fixture propose"}),
        (one, "fixture propose", {"time": "2m"}),
        (other, PRESS, {"name": "fixture agree"}),
        (None, WAIT, {"minutes": 2}),
        (one, PRESS, {"name": "fixture ready"}),
        (None, WAIT, {"minutes": 31}),
    ]


def _voting(rng, manager, people):
    """Whichever side starts, the channel soon has a roll to play."""
    steps = [(people[0], "chouette computer", {"level": "beginner"}), (people[0], "roll", {})]
    taps = [(people[1], PRESS, {"name": name}) for name in ("step", *["chouette propose"] * 4)]
    return [*steps, *taps]


def _cube_position(rng, manager, people):
    return [(manager, "position", {"id": "XGID=-AD--------------------ad-:0:0:1:00:1:1:0:3:10"})]


def _lapsed(rng, manager, people):
    challenge = people[0], "challenge", {"opponent": people[1]}
    return [challenge, (None, WAIT, {"minutes": 16}), (people[0], "!preferences", {})]


def on_pages(rng, manager, people):
    return [*_game(rng, manager, people), *[(None, PAGE, {})] * 40]


def _without_threads(rng, manager, people):
    start = manager, "tournament start", {}
    return [*_tournament(rng, manager, people), (None, NO_THREADS, {}), start]


def _reported(one, other):
    return [(one, "report", {"opponent": other, "score": "1-0"}), (other, "accept", {})]


def _after_a_final(rng, manager, people):
    steps = _tournament(rng, manager, people[:2], in_person=True)
    rulings = [(manager, "tournament list", {}), (manager, "admin annul", {"game": 1})]
    return [*steps, (manager, "tournament start", {}), *_reported(*people[:2]), *rulings]


def _with_results(script):
    def steps(rng, manager, people):
        return [*_reported(*people[:2]), *script(rng, manager, people)]

    return steps


SCRIPTS = [
    _after_a_game,
    _resigning,
    _watching,
    _seek,
    _played(_tutored, 12),
    _leaving_a_chouette,
    partial(_tournament, start="15.1m", ping=ROLE),
    _managing,
    _under_way,
    _missed_fixture,
    _voting,
    outings.drills,
    outings.rollout,
    outings.report,
    outings.over_the_board,
    outings.club_night,
    _with_results(outings.moving_in),
    _with_results(outings.annulment),
    _cube_position,
    _lapsed,
    on_pages,
    _without_threads,
    _after_a_final,
]


def outcomes(scripts=SCRIPTS):
    """A script is followed again while it finds more, since one button may put an end to others."""
    worked = set()
    for script in scripts:
        known = -1
        while known < len(worked):
            known = len(worked)
            yield simulate(_WITH_COACH_AND_PAGES, partial(_follow, script, worked))


async def _follow(script, worked, world, watch):
    members = Members(world)
    habits, members.repeats, members.typing = Habits(members), 0, 0
    manager, *people = members.people
    await asyncio.sleep(2)
    for person, name, options in script(world.rng, manager, people[:4]):
        if name == PLAY:
            await take_turn(members)
        elif name == PAGE:
            await habits.use_page()
        elif name == WAIT:
            await asyncio.sleep(options["minutes"] * 60)
        elif name == PRESS:
            await _press_latest(habits, world.service.shown, person, options["name"])
        elif name == NO_THREADS:
            world.service.open_thread = _no_threads
        elif name.startswith("!"):
            members.type(person, name, members.rooms[0])
        elif name != outings.EXPLORE:
            members.command(person, name, members.rooms[0], **options)
        await asyncio.sleep(2)
    tries = Counter()
    while found := _next_button(world.service.shown, worked, tries):
        kind, message, press, reply = found
        accepted = f"accepted {name_of(press)}"
        before = world.counts[accepted]
        # If its likely presser is refused, the others try in turn.
        person = members.people[tries[kind] - 1] if tries[kind] and not message.reader else None
        await habits.press_or_submit(message, press, reply, person)
        await asyncio.sleep(1)
        tries[kind] += 1
        if world.counts[accepted] > before:
            worked.add(kind)
    vars(world.service).pop("open_thread", None)
    await world.bot.start(world.bot.on_permissions_changed())
    await check(world, watch, checks.Redrawing(world))


async def take_turn(members):
    """Roll or move, and never do what could end the game early."""
    [table] = await checks.open_tables(members.world)
    situation, person = table.match.situation, table.all_awaited[0].person
    if situation.dice and (plays := legal_plays(situation.position, situation.dice)):
        members.command(person, "move", table.place, play=str(members.rng.choice(plays)))
    else:
        members.command(person, "take" if situation.doubled else "roll", table.place)


async def _press_latest(habits, shown, person, name):
    for message, presses, reply in reversed(shown):
        if press := next((each for each in presses if name_of(each) == name), None):
            await habits.press_or_submit(message, press, reply, person)
            return


def _no_threads(place, name):
    raise Undeliverable(Obstacle.FORBIDDEN, "lacks-create-threads")


def _next_button(shown, worked, tries):
    for message, presses, reply in reversed(shown):
        for press in presses:
            kind = re.sub(r"[^a-z]", "", press)
            if kind not in worked and tries[kind] <= 5:
                return kind, message, press, reply
    return None
