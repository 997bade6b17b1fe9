"""`/report`: results of matches played over a board or on another site."""

from functools import partial

from bot.chat.command import Command, Listed
from bot.chat.feature import Feature
from bot.chat.options import PAGE, Kind, Option, number, text
from bot.features.reports import commands, in_person, posts, store
from bot.features.reports.service import deciding, erasure
from bot.host.host import Job

_REPORT = Option("opponent", Kind.PERSON, required=True), text("score"), Option("file", Kind.FILE)
_button = partial(Command, options=(number("report"),), anywhere=True, button_only=True)

FEATURE = Feature(
    commands=(
        Command("report", commands.report, _REPORT, listed=Listed.EVERYONE, openly=True),
        Command("admin disputes", commands.disputes, anywhere=True, listed=Listed.MANAGERS),
        _button("result confirm", commands.confirm),
        _button("result dispute", commands.dispute),
        _button("result withdraw", commands.withdraw),
        _button("tournament report", in_person.choose_table, options=(number("event"), PAGE)),
        _button(
            "result score",
            in_person.score,
            options=(*map(number, ("fixture", "winner", "points")),),
        ),
    ),
    posts={store.POST: posts.REPORT},
    jobs=[Job(deciding.lapse, store.next_due)],
    on_answer=commands.divert_answer,
    erase=erasure.erase,
    audit=store.disagreements,
)
