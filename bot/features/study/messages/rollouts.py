"""A rollout: its progress, and its figures with what they can and cannot tell apart."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import audience, markup
from bot.chat.buttons import press
from bot.chat.feature import Chat, Draft, Edit, PostKind
from bot.chat.i18n import Words
from bot.chat.messages import pictures, terms
from bot.chat.reply import Button, Reply, Style
from bot.coach.rollout import LONG, RolledCube, RolledPlay, Rollout, Steps
from bot.features.study.messages import advice, lead_on
from bot.features.study.service.rollouts import BAR_CELLS, cells
from bot.features.study.store import rollouts
from bot.features.study.store.rollouts import Asked, Stage, Subject
from bot.model.post import Post
from engine.actions import Act
from engine.notation import write_steps
from engine.situation import Situation
from render.scene import Scene
from render.themes import Look


def result(rollout: Rollout, played: Steps, longer: str, look: Look, words: Words) -> Reply:
    """The figures and the board. `longer` is the id of the button that asks for more trials."""
    file = pictures.board_file(scene_of(rollout), look, words)
    more = Button(words("button-longer", trials=LONG), longer)
    rows = [[more]] if rollout.trials < LONG and not _is_exact(rollout) else []
    text = markup.lines(figures(rollout, words, played), markup.small(words("rollout-overrules")))
    return Reply(words, text, file=file, rows=rows)


def longer(subject: Subject, *, is_open: bool) -> str:
    """The id of a button that asks for a long rollout."""
    position = lead_on.named(subject.situation, subject.played)
    return press("rollout", *position, *["open"] * is_open, "long")


def scene_of(rollout: Rollout) -> Scene:
    """The position, with the leading play drawn if there is one."""
    return Scene(rollout.situation, steps=rollout.ranked()[0].play.steps if rollout.plays else ())


def figures(rollout: Rollout, words: Words, played: Steps = ()) -> str:
    """The verdict, each equity with its standard error, and the method."""
    lines = _lines(rollout, played, words)
    if _is_exact(rollout):
        return markup.lines(*lines, markup.small(words("rollout-exact")))
    method = words("rollout-method", trials=rollout.trials)
    return markup.lines(*lines, markup.small(method))


def leading(reply: Reply, rollout: Rollout | None) -> Reply:
    """A message with a search's verdict, under that of the position's rollout if it has one."""
    if rollout is None:
        return reply
    verdict, *_ = _lines(rollout, (), reply.words)
    note = markup.small(reply.words("rollout-overrules-below"))
    return replace(reply, text=markup.lines(verdict, note, reply.text))


def _lines(rollout: Rollout, played: Steps, words: Words) -> list[str]:
    """The verdict, and then the figures."""
    situation = rollout.situation
    if rollout.plays:
        verdict, *rows = _plays(situation, rollout.ranked(), played, words)
    else:
        verdict, *rows = _cube(rollout.cube(), words, answering=situation.doubled)
    return [words("rollout-verdict", verdict=verdict), *rows]


def _is_exact(rollout: Rollout) -> bool:
    """Whether the dice made no difference, as in a bear-off that the coach solves."""
    return len(set(rollout.rounds)) == 1


def _plays(
    situation: Situation, ranked: list[RolledPlay], played: Steps, words: Words
) -> list[str]:
    names = [markup.code(write_steps(each.play.steps)) for each in ranked]
    is_clear = all(each.behind.is_clear for each in ranked[1:])
    lines = [words("rollout-best" if is_clear else "rollout-leads", play=names[0])]
    tried = situation.position.after(*played)
    for index, (play, error, behind) in enumerate(ranked):
        mark = " 👈" if situation.position.after(*play.steps) == tried else ""
        lines.append(f"**{index + 1}.** {names[index]} · {_with_error(play.equity, error)}{mark}")
        gap = _with_error(behind.mean, behind.error).removeprefix("+")
        wins = words("rollout-wins", win=advice.tenths(play.chances.win))
        standing = words("rollout-behind" if behind.is_clear else "rollout-level", gap=gap)
        lines.append(markup.small(standing if index else "", wins))
    return lines


def _cube(rolled: RolledCube, words: Words, *, answering: bool) -> list[str]:
    cube, sign = rolled.advice, -1 if answering else 1
    is_level = not rolled.dropping.is_clear
    answer = "take-or-drop" if is_level else cube.answer
    # A double that must be dropped is right, however little it gains.
    cashes = cube.should_double and not cube.should_take
    action = cube.action if rolled.doubling.is_clear or cashes else "toss-up"
    errors = {Act.TAKE: rolled.take_error, Act.DROP: 0.0, Act.BEAVER: 2 * rolled.take_error}
    rows = [
        words(
            "advice-if-answered" if answering else "advice-if-doubled",
            act=act,
            equity=_with_error(sign * equity, errors[act]),
        )
        for act, equity in cube.answers.items()
        if act is not Act.BEAVER or answering or act is cube.answer
    ]
    chances = advice.six_chances(cube.chances.flipped() if answering else cube.chances, words)
    if answering:
        return [words("advice-answer", answer=answer), *rows, markup.small(chances)]
    verdict = words("advice-cube", action=action, reply=words("advice-reply", answer=answer))
    rolling = _with_error(cube.no_double, rolled.no_double_error)
    no_double = words("advice-if-doubled", act=Act.ROLL, equity=rolling)
    return [verdict, no_double, *rows, markup.small(chances)]


def _with_error(equity: float, error: float) -> str:
    figure = terms.signed(equity, 3)
    return markup.glued(figure, "±", f"{error:.3f}") if round(error, 3) else figure


async def _draft(chat: Chat, post: Post) -> Draft | None:
    host = chat.host
    async with host.store.reading() as db:
        if (asked := await rollouts.get(db, post.id)) is None:
            return None
        is_shown = asked.stage is Stage.DONE and asked.is_open
        rollout = await rollouts.rounds_of(db, asked) if is_shown else None

    async def write(words: Words) -> Reply:
        if rollout is None:
            return _progress(asked, words)
        look = await audience.look_for(host, post.place, asked.user)
        more = press("rolled", asked.id, "long")
        return result(rollout, asked.subject.played, more, look, words)

    words = await audience.words_for_player(host, post.place, asked.user)
    # Only the end is worth a new message, if chat has buried the old one.
    return Draft(words, write, Edit.ALWAYS if asked.stage is Stage.RUNNING else Edit.IF_IN_SIGHT)


def _progress(asked: Asked, words: Words) -> Reply:
    text = words("rollout-stage", stage=asked.stage, who=markup.mention(asked.user))
    if asked.stage in (Stage.DONE, Stage.HELD):
        see = Button(words("button-see-rollout"), press("rolled", asked.id), Style.MAIN)
        return Reply(words, text, rows=[[see]])
    filled = cells(asked.trials, asked.wanted)
    bar = f"{'▰' * filled}{'▱' * (BAR_CELLS - filled)} {100 * filled // BAR_CELLS}%"
    if asked.stage is Stage.RUNNING:
        button = Button(words("button-stop-rollout"), press("stoprollout", asked.id))
    else:
        button = Button(words("button-resume-rollout"), press("rolled", asked.id))
    return Reply(words, markup.lines(text, bar), rows=[[button]])


def _version_shown(post: Post, buttons: Sequence[str]) -> int | None:
    own = press("stoprollout", post.id), press("rolled", post.id), press("rolled", post.id, "long")
    return 0 if any(each in buttons for each in own) else None


KINDS = {rollouts.POST_KIND: PostKind(_draft, version_shown=_version_shown)}
