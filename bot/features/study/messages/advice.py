"""The coach's advice, for people who may never have heard of equity."""

from collections.abc import Callable, Sequence

from bot.chat import markup
from bot.chat.i18n import Words
from bot.chat.messages import terms
from bot.chat.reply import Button
from bot.coach.values import Chances, CubeAdvice, Option, RankedPlay
from bot.features.study.service.advice import Advice
from engine.actions import Act
from engine.notation import write_steps
from engine.situation import Situation
from render.scene import Scene

PLAYS_SHOWN = 5


def explained(advice: Advice, words: Words) -> str:
    """The best plays, the cube action, or the chances."""
    verdict = advice.verdict
    if isinstance(verdict, Chances):
        return six_chances(verdict, words)
    if isinstance(verdict, CubeAdvice):
        return cube_action(verdict, words, answering=advice.situation.doubled)
    if not verdict:
        return words("advice-blocked")
    heading = words("advice-plays", dice=terms.roll(advice.situation.dice))
    return markup.lines(heading, ranked_rows(list(enumerate(verdict[:PLAYS_SHOWN])), words, None))


def briefly(advice: Advice, words: Words) -> str:
    """Only what to do."""
    if isinstance(advice.verdict, list) and advice.verdict:
        best = advice.verdict[0]
        play = markup.code(write_steps(best.steps))
        return words("advice-best", play=play, win=percent(best.chances.win))
    return explained(advice, words).partition("\n")[0]


def details_button(again: Callable[[str], str], words: Words, *, is_open: bool) -> Button:
    """It shows or hides a page's figures. `again` gives that page's id with one more option."""
    label = words("button-hide-details" if is_open else "button-details")
    return Button(label, again(f"details:{not is_open}"))


def cube_note(situation: Situation, words: Words) -> str:
    """That a position has no cube, or why it has no cube action before the roll; else nothing."""
    why = situation.why_no_double
    if situation.doubled or why is None or (situation.dice and why != "no-cube"):
        return ""
    return words("advice-no-cube", why=why)


def scene_of(advice: Advice) -> Scene:
    """The position, with the best play drawn if there is one."""
    verdict, situation = advice.verdict, advice.situation
    return Scene(situation, steps=verdict[0].steps if isinstance(verdict, list) and verdict else ())


def ranked_rows(
    plays: Sequence[tuple[int, RankedPlay | Option]], words: Words, marked: int | None
) -> str:
    """Each play with its equity, its loss and its chances, given with its index and best first."""
    rows = []
    for index, play in plays:
        loss = f" ({terms.signed(play.equity - plays[0][1].equity, 3)})" if index else ""
        rows += [
            markup.dotted(
                f"**{index + 1}.** {markup.code(write_steps(play.steps))}",
                terms.signed(play.equity, 3) + loss + (" 👈" if index == marked else ""),
            ),
            markup.small(six_chances(play.chances, words)),
        ]
    return markup.lines(*rows)


def percent(chance: float) -> str:
    """A chance as a whole percentage, without the sign."""
    return f"{100 * chance:.0f}"


def tenths(chance: float) -> str:
    """A chance as a percentage to one decimal, without the sign."""
    return f"{100 * chance:.1f}"


def six_chances(chances: Chances, words: Words) -> str:
    """The chances of a win, a gammon and a backgammon, for and against."""
    win, gammon, backgammon, lose, lose_gammon, lose_backgammon = map(tenths, chances.six)
    text = words(
        "advice-six-chances",
        win=win,
        gammon=gammon,
        backgammon=backgammon,
        lose=lose,
        lose_gammon=lose_gammon,
        lose_backgammon=lose_backgammon,
    )
    # On a phone it takes two lines, and should break between the wins and the losses.
    return markup.dotted(*(markup.glued(*half.split()) for half in text.split(" · ")))


def cube_action(advice: CubeAdvice, words: Words, *, answering: bool) -> str:
    """The verdict, the equities and the chances, for the doubler or for who must answer."""
    chances = six_chances(advice.chances.flipped() if answering else advice.chances, words)
    return markup.lines(cube_verdict(advice, words, answering=answering), chances)


def cube_verdict(advice: CubeAdvice, words: Words, *, answering: bool) -> str:
    """What to do with the cube, and the equities that say so."""
    sign = -1 if answering else 1
    no_double = terms.signed(sign * advice.no_double, 3)
    best = [act for act in advice.answers if act in (advice.answer, advice.other_answer)]
    verdict = {"action": advice.action, "answer": "-or-".join(best)}
    answers = [
        words(
            "advice-if-answered" if answering else "advice-if-doubled",
            act=act,
            equity=terms.signed(sign * equity, 3),
        )
        for act, equity in advice.answers.items()
        if act is not Act.BEAVER or answering or act in best
    ]
    if answering:
        return markup.lines(
            words("advice-answer", **verdict),
            markup.dotted(*answers, words("advice-undoubled", equity=no_double)),
            words("advice-their-double", **verdict),
        )
    return markup.lines(
        words("advice-cube", **verdict, reply=words("advice-reply", **verdict)),
        words("advice-if-doubled", act=Act.ROLL, equity=no_double),
        *answers,
    )


def legend(words: Words) -> str:
    """What the figures under a play or a cube action mean."""
    return markup.small(f"{words('advice-equity')} {words('advice-gammons')}")
