"""A player's chips: the first thousand, holds, and the daily top-up."""

from dataclasses import replace

from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.store import erasure, players
from bot.store.players import Entry, Player
from bot.store.session import Reading, Writing
from bot.store.table import DAY, Person, Table

FIRST_CHIPS = 1000
TOP_UP_TO = 200


async def look_up(db: Reading, server: int, person: Person, now: float) -> Player:
    """A player as they are, or as they would begin. Nothing is stored."""
    if player := await players.get(db, server, person.id):
        return replace(player, name=person.name)
    if await erasure.was_erased(db, server, person.id):
        # Erasing must not refill a purse or reset a daily limit.
        return Player(server, person.id, person.name, top_up_from=now + DAY, rated_from=now + DAY)
    return Player(server, person.id, person.name, chips=FIRST_CHIPS)


async def enrol(db: Writing, server: int, person: Person, now: float) -> Player:
    """A player, stored under their present name, with their first chips if they are new."""
    known = await players.get(db, server, person.id)
    player = await look_up(db, server, person, now)
    await players.save(db, player)
    if known is None and player.chips:
        await players.enter(db, player, Entry.WELCOME, player.chips, now)
    return player


def require_cover(player: Player, table: Table, caller: Caller) -> None:
    """Refuse unless a player's free chips cover the worst case."""
    worst = table.rules.worst_case
    if player.chips < table.stake * worst:
        raise Refusal(
            "uncovered" if player.user == caller.person.id else "opponent-uncovered",
            player=Person(player.user, player.name),
            hold=table.stake * worst,
            chips=player.chips,
            highest=player.chips // worst,
        )


async def top_up(host: Host, caller: Caller) -> tuple[int, int]:
    """Bring a poor player's chips up to 200. Returns how many were added, and the balance."""
    async with host.acting(caller) as db:
        now = host.now()
        player = await enrol(db, caller.place.server, caller.person, now)
        added = TOP_UP_TO - player.balance
        if added <= 0:
            raise Refusal("rich-enough", chips=player.balance, limit=TOP_UP_TO)
        if now >= player.top_up_from:
            await players.save(db, replace(player, top_up_from=now + DAY))
            await players.enter(db, player, Entry.TOP_UP, added, now)
            return added, TOP_UP_TO
    # Refused only now, so that the day's wait of someone back from erasing has been stored.
    raise Refusal("topped-up", when=str(int(player.top_up_from)))
