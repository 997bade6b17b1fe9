"""The messages in a match's thread: its ready check and its reminders."""

from dataclasses import replace

from bot.chat import markup
from bot.chat.feature import Chat
from bot.chat.i18n import Words
from bot.chat.messages import challenge, terms
from bot.chat.reply import Button, Reply, Show, Style
from bot.features.tournaments.messages import appointments, labels
from bot.features.tournaments.model import Fixture
from bot.features.tournaments.service import log, timetable
from bot.features.tournaments.store import events, fixtures, offers
from bot.model.table import Closed, Stage, Table
from bot.store import outbox
from engine.tournament import Bracket, Slot
from engine.tournament.knockout import is_final


async def ready_check(chat: Chat, table: Table, words: Words) -> Reply:
    """The message of a table that waits to start, or that closed unplayed."""
    async with chat.host.store.reading() as db:
        tournament = await events.get(db, table.origin.id)
        fixture = await fixtures.at_table(db, table.id)
        event = await log.event_of(chat.host, db, tournament)
        made = await offers.of(db, fixture.id) if fixture else []
        is_new = await outbox.live_message(db, table.post()) is None
    heading = markup.dotted(
        labels.name(tournament, words),
        labels.round_of(fixture.key, words, is_final=is_final(event, fixture.key))
        if fixture
        else "",
        terms.of_table(table, words),
    )
    if table.stage is not Stage.CHALLENGE:
        is_no_show = fixture and table.why_closed is Closed.LAPSED
        key = "fixture-no-show" if is_no_show else "fixture-closed"
        return Reply(words, markup.lines(heading, words(key)))
    reply = challenge.ready_check(table, heading, words)
    if fixture and tournament.plan.is_slow:
        # A small field's threads all open at once, and each player is pinged in only one.
        is_one_of_many = event.size <= timetable.SMALL_FIELD and not timetable.is_pressing(
            tournament, event, fixture, chat.host.now()
        )
        pings = reply.pings if is_new and not is_one_of_many else ()
        if tournament.plan.by_appointment:
            reply = appointments.summary(appointments.Waiting(fixture, table, made), heading, words)
        else:
            reply = replace(reply, rows=[[*reply.rows[0], appointments.to_concede(fixture, words)]])
        reply = replace(reply, pings=pings)
    if fixture and Slot.of(fixture.key).bracket is Bracket.CONSOLATION:  # not every loser stays
        *first, last = reply.rows
        reply = replace(reply, rows=[*first, [*last, labels.button("leave", tournament, words)]])
    return reply


def reminder(fixture: Fixture, table: Table, words: Words) -> Reply:
    """Pings those who have yet to start a match, or both players of one that must be finished."""
    is_waiting = table.stage is Stage.CHALLENGE
    users = [seat.person.id for seat in table.seats if not (is_waiting and seat.agrees)]
    text = words(
        "fixture-start-by" if is_waiting else "fixture-finish-by",
        who=" ".join(map(markup.mention, users)),
        when=markup.relative_time(table.clock.deadline if is_waiting else fixture.deadline or 0),
    )
    ready = Button(words("button-ready"), appointments.ready_press(table), Style.GO)
    return Reply(words, text, Show.PUBLIC, rows=[[ready]] if is_waiting else (), pings=users)
