"""Finding a game: seeks, the list of what is being played, blocks and alerts."""

from functools import partial

from bot.chat import options
from bot.chat.command import Command, Listed
from bot.chat.core import TERMS
from bot.chat.feature import Feature, Spot, Switch, TableKind
from bot.chat.options import PAGE, Kind, Option
from bot.features.lobby import commands, messages, posts
from bot.features.lobby.seek import SEEK
from bot.features.lobby.service import (
    alerts,
    audit,
    blocking,
    erasure,
    listing,
    seeking,
    table_changes,
)
from bot.features.lobby.store.alerts import next_turn_due, of_member
from bot.features.lobby.store.seeks import next_lapse
from bot.host.host import Host, Job
from bot.model.caller import Caller

_SEEK_TERMS = (options.number("stake"), *(each for each in TERMS if each.name != "thread"))
_anywhere = partial(Command, anywhere=True)


def _alert(name: str) -> Switch:
    async def is_on(host: Host, caller: Caller) -> bool:
        async with host.store.reading() as db:
            return bool(getattr(await of_member(db, caller.place.server, caller.person.id), name))

    async def turn(host: Host, caller: Caller, on: bool) -> None:
        await alerts.choose(host, caller, **{"seeks": None, "turns": None, name: on})

    return Switch(name, is_on, turn, in_dms=False)


FEATURE = Feature(
    commands=(
        Command("seek", commands.seek, _SEEK_TERMS, listed=Listed.EVERYONE, openly=True),
        Command("watch", commands.watch, (PAGE,), openly=True),
        _anywhere("lobby alerts", commands.alerts, (options.flag("seeks"), options.flag("turns"))),
        _anywhere("lobby block", commands.block, (Option("player", Kind.PERSON),)),
        _anywhere(
            "lobby unblock", commands.unblock, (Option("player", Kind.PERSON, required=True),)
        ),
        Command("lobby join", commands.join, (options.number("seek"),), button_only=True),
        _anywhere("lobby withdraw", commands.withdraw, (options.number("seek"),), button_only=True),
        _anywhere("lobby whom", commands.whom, (options.flag("lift"),), button_only=True),
        _anywhere("lobby look", commands.look, (options.number("game"),), button_only=True),
    ),
    posts=posts.KINDS,
    tasks=posts.TASKS,
    buttons={
        Spot.PLAY_IN_SERVER: ["seek"],
        Spot.GAMES: ["watch"],
        Spot.PREFERENCES: ["lobby block"],
    },
    switches=[_alert("seeks"), _alert("turns")],
    table_kinds=[TableKind(name=SEEK, ready_check=messages.ready_check)],
    thread_pointer=posts.thread_pointer,
    jobs=(Job(seeking.expire, next_lapse), Job(alerts.send_due_turns, next_turn_due)),
    on_change=table_changes.on_change,
    on_move=table_changes.on_move,
    on_eligibility=listing.refresh,
    may_play=blocking.may_play,
    erase=erasure.erase,
    audit=audit.audit,
)
