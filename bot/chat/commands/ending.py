"""Ending a game early."""

from bot.chat.ask import Ask
from bot.chat.buttons import press
from bot.chat.commands.telling import tell
from bot.chat.reply import Button, Reply, Style
from bot.chat.wording import terms
from bot.host import clocks, endings, seats
from bot.host.caller import Refusal
from bot.host.endings import Resignation
from bot.store.table import Table
from engine.rules import Win


async def resign(ask: Ask, offer: str | None = None) -> Reply:
    """Concede or make an offer; where that could cost more than a single, ask which."""
    outcome = await endings.resign(ask.host, ask.caller, Resignation(offer) if offer else None)
    return _menu(ask, outcome) if isinstance(outcome, Table) else await tell(ask, outcome)


async def give_up(ask: Ask, offer: str, user: str) -> Reply:
    """A choice from the menu. The opponent sees that too, if it was asked for by typing."""
    if user != str(ask.caller.person.id):
        raise Refusal("not-your-button")
    return await resign(ask, offer)


async def claim(ask: Ask) -> Reply:
    """Win on time."""
    return await tell(ask, await clocks.claim(ask.host, ask.caller))


async def cancel(ask: Ask) -> Reply:
    """Void the channel's game, as a moderator."""
    return await tell(ask, await endings.cancel(ask.host, ask.caller))


def _menu(ask: Ask, table: Table) -> Reply:
    words, cube = ask.own, table.match.situation.cube.value
    worst = table.match.concession(side := seats.side_at(table, ask.caller))

    def button(what: str, label: str, style: Style = Style.PLAIN) -> Button:
        return Button(label, press("giveup", what, ask.caller.person.id, at=table), style)

    concede = [button("game", words("button-concede"), Style.DANGER)]
    if table.rules.length:
        concede.append(button("match", words("button-forfeit"), Style.DANGER))
    offers = [
        button(win.name.lower(), words("button-offer", win=terms.win_name(win)))
        for win in Win
        if win < worst
    ]
    offers.append(button("call-off", words("button-call-off")))
    cost = terms.loss(table, side, worst * cube, words)
    return ask.say("resign-menu", [offers, concede], win=terms.win_name(worst), cost=cost)
