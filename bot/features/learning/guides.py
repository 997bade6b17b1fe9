"""`/help` and `/rules`: short pages, with a picture where one explains faster."""

from collections.abc import Mapping

from bot.chat import markup, typed
from bot.chat.buttons import named, pager, press
from bot.chat.command import Command, CommandTable, Listed
from bot.chat.context import Context
from bot.chat.i18n import Words
from bot.chat.messages import pictures
from bot.chat.reply import Button, Reply, Show, Style
from bot.features.learning.lessons import ALL_HOME, BLOT
from bot.model.caller import Refusal
from engine.position import START, Position
from engine.reading import parse_play
from engine.rules import Side
from engine.situation import Cube, Situation
from render.scene import MemberCube, Scene


def _play(position: Position, dice: tuple[int, int], text: str) -> Scene:
    return Scene(Situation(position, dice=dice), steps=parse_play(position, dice, text).steps)


_CUBES = (
    MemberCube("B", Cube(), points=-1),
    MemberCube("C", Cube(2, Side.BLACK), is_captain=True),
    MemberCube("D", Cube(4, Side.WHITE)),
    MemberCube("E", Cube()),
)

HELP = {
    "start": None,
    "moving": _play(START, (6, 2), "24/18 13/11"),
    "board": None,
    "games": None,
    "coach": None,
    "clubs": None,
    "server": None,
}
RULES = {
    "aim": Scene(Situation(START), shows_route=True),
    "moving": _play(START, (3, 1), "8/5 6/5"),
    "hitting": _play(BLOT, (4, 2), "13/9* 13/11"),
    "bearing-off": _play(ALL_HOME, (6, 3), "5/off 3/off"),
    "scoring": None,
    "cube": None,
    "ending": None,
    "clocks": None,
    "chouette": Scene(Situation(START, Side.BLACK), cubes=_CUBES),
}


async def help_(ctx: Context, page: int = 1, command: str = "") -> Reply:
    """A page of the commands; or one command with its options, or a group with its commands."""
    if not command:
        return await _page(ctx, "help", HELP, page)
    words, commands, prefix = ctx.own, ctx.chat.commands, await _prefix(ctx)
    asked = command.removeprefix(prefix).lstrip("/!").lower()
    name, _ = typed.split_command(commands, asked)
    if not name and asked in HELP:
        return await _page(ctx, "help", HELP, [*HELP].index(asked) + 1)
    spelt = typed.near_command(commands, asked, surely_ours=True) or asked
    if not (name := typed.split_command(commands, spelt)[0]):
        raise Refusal("unknown-command")
    found = commands.find(name)
    lines = _usage(found, prefix, words) if found else _group(name, commands, prefix, words)
    return Reply(words, markup.lines(*lines), Show.PAGE)


def _usage(command: Command, prefix: str, words: Words) -> list[str]:
    options = [f"- {option.usage} {words(option.key(command.key))}" for option in command.options]
    return [_summary(command, prefix, words), *options]


def _group(name: str, commands: CommandTable, prefix: str, words: Words) -> list[str]:
    members = commands.subcommands(name)
    example = markup.code(f"{prefix}help {members[0].name}")
    return [
        f"**{words(f'command-{name}')}**",
        *(f"- {_summary(each, prefix, words)}" for each in members),
        markup.small(words("help-options", example=example)),
    ]


def _summary(command: Command, prefix: str, words: Words) -> str:
    start = prefix if command.listed is Listed.NO else "/"
    return f"{markup.code(start + command.name)} {words(f'command-{command.key}')}"


async def _prefix(ctx: Context) -> str:
    return (await ctx.host.settings.of_server(ctx.caller.place.server)).prefix


async def rules(ctx: Context, page: int = 1) -> Reply:
    """The rules as they are played here."""
    return await _page(ctx, "rules", RULES, page)


async def _page(ctx: Context, command: str, pages: Mapping[str, Scene | None], page: int) -> Reply:
    if not 1 <= page <= len(pages):
        raise Refusal("no-such-page")
    words, (name, scene) = ctx.own, list(pages.items())[page - 1]
    prefix = await _prefix(ctx)
    text = markup.lines(
        words(f"{command}-page-{name}", prefix=prefix), markup.small(f"{page}/{len(pages)}")
    )
    buttons = pager(command, page=page, has_next=page < len(pages))
    if page == 1:
        buttons.append(Button(words("button-learn"), press("lesson", 1), Style.MAIN))
        buttons += named(words, "rules") if command == "help" else []
    file = pictures.board_file(scene, await ctx.look(), words) if scene else None
    return Reply(words, text, Show.PAGE, file, [buttons])
