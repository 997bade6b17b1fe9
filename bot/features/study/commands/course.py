"""The course on openings, races and takes. Its whole state lives in its buttons."""

from bot.chat import markup
from bot.chat.buttons import press
from bot.chat.context import Context
from bot.chat.i18n import Words
from bot.chat.messages import pictures, terms
from bot.chat.reply import Button, Menu, Reply, Rows, Show, Style
from bot.coach.rollout import Estimate
from bot.features.study.messages import rollouts
from bot.features.study.service import course, fair_play
from bot.features.study.service.course import QUESTIONS, Question
from bot.model.caller import Refusal
from render.scene import Scene


async def openings(ctx: Context, page: int = 1) -> Reply:
    """Begin the course, or go to one of its questions."""
    if not ctx.has_privacy:
        begin = Button(ctx.own("button-openings"), press("openings", page), Style.MAIN)
        return ctx.say("tap-for-private", [[begin]])
    return await answer(ctx, page)


async def answer(ctx: Context, page: int, choice: int | None = None) -> Reply:
    """One question, or the verdict on the answer that has this place among its buttons."""
    words = ctx.own
    if not 1 <= page <= len(QUESTIONS):
        raise Refusal("no-such-page")
    this = QUESTIONS[page - 1]
    situation, rollout = this.situation, course.answer_to(this)
    losses, scene = course.losses(rollout), Scene(situation, situation.decider)
    chapter = words("course-chapter", chapter=this.chapter)
    lines = [markup.small(chapter, words("course-place", page=page, pages=len(QUESTIONS)))]
    rows: Rows
    if choice is None or not 0 <= choice < len(losses):
        lines += _asked(this, words)
        labels = [each if situation.dice else words("cube-act", act=each) for each in losses]
        rows = [
            [
                Button(label, press("course", page, place), Style.MAIN)
                for place, label in enumerate(labels)
            ]
        ]
    else:
        if await fair_play.is_near_own(ctx.host, ctx.caller.person.id, situation.position):
            raise Refusal("course-near-game")
        lines += [_verdict([*losses.values()][choice], words), rollouts.figures(rollout, words)]
        lines.append(words("course-end") if page == len(QUESTIONS) else "")
        scene, rows = rollouts.scene_of(rollout), [_way_on(page, words)]
    file = pictures.board_file(scene, await ctx.look(), words)
    # A menu stands above the buttons, where it would part a question from its answers.
    menu = _chapters(words) if page == 1 or choice is not None else None
    return Reply(words, markup.lines(*lines), Show.PAGE, file, rows, menu=menu)


def _asked(this: Question, words: Words) -> list[str]:
    """The question, after the introduction to its chapter if it is the first there."""
    chapter, situation = this
    is_first = this == next(each for each in QUESTIONS if each.chapter == chapter)
    side = situation.decider
    own, other = (situation.seen_by(each).pips for each in (side, side.other))
    dice = terms.roll(situation.dice) if situation.dice else ""
    return [
        words("course-introduction", chapter=chapter) if is_first else "",
        words("course-question", chapter=chapter, dice=dice, own=own, other=other),
    ]


def _verdict(loss: Estimate, words: Words) -> str:
    return (
        words("course-wrong", loss=f"{loss.mean:.3f}") if loss.is_clear else words("course-right")
    )


def _way_on(page: int, words: Words) -> list[Button]:
    back = [Button("◀", press("openings", page - 1))] if page > 1 else []
    if page == len(QUESTIONS):
        return [*back, Button(words("button-course-game"), press("computer", "cube:yes"), Style.GO)]
    return [*back, Button(words("button-next"), press("openings", page + 1), Style.GO)]


def _chapters(words: Words) -> Menu:
    first: dict[str, int] = {}
    for page, each in enumerate(QUESTIONS, 1):
        first.setdefault(each.chapter, page)
    items = {str(page): words("course-chapter", chapter=name) for name, page in first.items()}
    return Menu(words("course-jump"), press("openings", "page:"), items)
