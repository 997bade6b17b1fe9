"""A turn: typed plays, taps, the cube, and looking at the board."""

from dataclasses import replace

from bot.chat import markup
from bot.chat.ask import Ask
from bot.chat.commands.telling import tell
from bot.chat.reply import Reply, Show
from bot.chat.wording import table_posts
from bot.host import computer, turns
from bot.store.table import Stage
from engine.actions import Act
from engine.formats.ids import match_id, xgid


async def move(ask: Ask, play: str) -> Reply:
    """Make a play, or part of one."""
    return await tell(ask, await turns.move(ask.host, ask.caller, play))


async def step(ask: Ask, start: int, die: int) -> Reply:
    """Tap one step."""
    return await tell(ask, await turns.tap(ask.host, ask.caller, start, die))


async def swap(ask: Ask, die: int) -> Reply:
    """Show the other die's steps."""
    return await tell(ask, await turns.look_on_turn(ask.host, ask.caller), die)


async def confirm(ask: Ask) -> Reply:
    """End a turn that was tapped."""
    return await tell(ask, await turns.confirm(ask.host, ask.caller))


async def undo(ask: Ask) -> Reply:
    """The button takes back a tap; the command, the whole half-made play."""
    one_step = ask.request.via.is_button
    return await tell(ask, await turns.undo(ask.host, ask.caller, one_step=one_step))


async def roll(ask: Ask) -> Reply:
    """Roll without doubling."""
    return await tell(ask, await turns.roll(ask.host, ask.caller))


async def use_cube(ask: Ask, *, act: Act) -> Reply:
    """Double, take, drop or beaver."""
    return await tell(ask, await turns.use_cube(ask.host, ask.caller, act))


async def autoplay(ask: Ask) -> Reply:
    """Hand a race to the bot, or take it back."""
    told = await turns.autoplay(ask.host, ask.caller)
    if told.owed:
        return await tell(ask, told)
    reply = ask.say("autoplay-on" if told.actions[0].value else "autoplay-off")
    return replace(reply, redraws=told.table.id)


async def board(ask: Ask) -> Reply:
    """A player brings the board to the foot of the channel; a spectator gets a private copy."""
    host, caller = ask.host, ask.caller
    told = await turns.look(host, caller)
    if told.table.side_of(caller.person.id) is None or ask.request.via.is_button:
        reply = replace(await table_posts.post(host, told, ask.own), show=Show.PAGE)
        if told.table.side_of(caller.person.id) is None and told.table.stage is Stage.PLAYING:
            reply = replace(reply, rows=())
    else:
        told = await turns.post_again(host, caller)
        told = await computer.answered(host, told) or told
        reply = await table_posts.post(host, told, ask.public)
    if told.table.stage is Stage.PLAYING:
        situation = told.table.match.situation
        gnubg = f"{situation.position.to_id()}:{match_id(situation)}"
        ids = (markup.small(markup.code(each)) for each in (gnubg, xgid(situation)))
        reply = replace(reply, text=markup.lines(reply.text, *ids))
    return replace(reply, ping=None)
