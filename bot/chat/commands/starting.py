"""Challenges, rematches and games against the computer."""

from dataclasses import replace
from typing import Any

from bot.chat import markup
from bot.chat.ask import Ask
from bot.chat.channels import Undeliverable
from bot.chat.commands.telling import tell
from bot.chat.reply import Reply
from bot.coach.values import Level
from bot.host import answers, challenges
from bot.host import computer as computer_games
from bot.host.challenges import Proposal
from bot.host.terms import Wishes
from bot.store.table import COMPUTER, Pace, Person, Place


async def challenge(
    ask: Ask,
    opponent: Person | None = None,
    stake: int = 0,
    pace: str | None = None,
    thread: bool | None = None,
    level: str | None = None,
    **rules: Any,  # noqa: ANN401
) -> Reply:
    """Challenge a person, anyone, or the bot itself."""
    proposal = Proposal(opponent, stake, Wishes(**rules), Pace(pace) if pace else None, thread)
    return await _propose(ask, proposal, level)


async def computer(ask: Ask, **options: Any) -> Reply:  # noqa: ANN401
    """Play the computer."""
    return await challenge(ask, COMPUTER, **options)


async def rematch(ask: Ask) -> Reply:
    """The same terms again, with a new seed."""
    table, proposal = await challenges.same_again(ask.host, ask.caller)
    return await _propose(ask, proposal, table.level)


async def accept(ask: Ask, phrase: str = "") -> Reply:
    """Accept a challenge or an offer."""
    return await tell(ask, await answers.accept(ask.host, ask.caller, phrase))


async def decline(ask: Ask) -> Reply:
    """Decline a challenge or an offer."""
    return await tell(ask, await answers.decline(ask.host, ask.caller))


async def withdraw(ask: Ask) -> Reply:
    """Take a challenge back."""
    return await tell(ask, await challenges.withdraw(ask.host, ask.caller))


async def _propose(ask: Ask, proposal: Proposal, level: str | None) -> Reply:
    host, caller, words = ask.host, ask.caller, ask.public
    notes = []

    async def open_thread() -> Place | None:
        names = [person.name for person in (caller.person, proposal.opponent) if person]
        name = f"{words('thread-name')}: {' · '.join(filter(None, names))}"
        try:
            return await ask.channels.open_thread(caller.place, name)
        except Undeliverable as error:
            notes.append(words("no-thread", why=words(error.lacking)))
            return None

    if proposal.opponent == COMPUTER:
        chosen = Level(level) if level else None
        told = await computer_games.start(host, caller, chosen, proposal, open_thread)
        if reason := await host.coach.why_unavailable():
            notes.append(words("coach-unavailable", why=words(f"coach-{reason}")))
    else:
        told = await challenges.challenge(host, caller, proposal, open_thread)
    reply = await tell(ask, told)
    return replace(reply, text=markup.lines(reply.text, *map(markup.small, notes)))
