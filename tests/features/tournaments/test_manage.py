"""The Manage panel, used by a director who holds only the director role."""

import pytest

from bot.chat import buttons
from bot.chat.request import Request, Via
from bot.model.people import Person
from bot.model.post import Post
from tests.support.club import ALICE, BOB, CAROL, MANAGER

DAVE, EVE = Person(110, "dave"), Person(111, "eve")


@pytest.fixture
async def card(club):
    await club.slash(MANAGER, "settings", director=7)
    club.roles[CAROL.id].add(7)
    card = await club.slash(CAROL, "tournament create", name="Cup")
    for person in (ALICE, BOB, DAVE, EVE):
        await club.click(person, card, "Join")
    return card


async def tap(club, post, *labels):
    for label in labels:
        post = await (club.click if label in post.labels else club.pick)(CAROL, post, label)
        assert post.private
    return post


def said(club):
    return "\n".join(post.text for post in club.shown())


async def test_only_directors_open_the_panel(club, card):
    assert card.labels == ["Join", "Leave", "Manage"]
    assert "director role" in await club.click(ALICE, card, "Manage")
    panel = await tap(club, card, "Manage")
    assert panel.labels[:3] == ["Start", "Times…", "Format…"]
    assert "director role" in await club.click(ALICE, panel, "Remove a player…")


async def test_no_question_or_answer_is_taken_for_the_card(club, card):
    def is_card(message):
        kind, ids = club.dispatcher.chat.posts["tournament"], [b.press for b in message.buttons]
        return kind.version_shown(Post("tournament", 1, card.place), ids) is not None

    await club.slash(CAROL, "tournament edit", start="2h")
    early = await club.type(CAROL, "!tournament start event:1")
    panel = await club.click(CAROL, card, "Manage")
    listed = await club.type(CAROL, "!tournament standings")
    done = await club.type(CAROL, "!tournament start event:1 confirm:yes")
    assert all(each.buttons for each in (early, panel, listed, done))
    assert [each for each in (card, early, panel, listed, done) if is_card(each)] == [card]


async def test_an_event_is_run_from_the_panel(club, card):
    await tap(club, card, "Manage", "Start", "Manage", "Pause", "Manage", "Go on")
    await tap(club, card, "Manage", "More time…", "Yes")
    question = await tap(club, card, "Manage", "Award a match…", "alice")
    assert "awarded" not in said(club)
    await tap(club, question, "Yes")
    losers = await tap(club, card, "Manage", "Correct a result…")
    [loser] = losers.reply.menu.items.values()
    await tap(club, losers, loser, "Correct it", "Manage", "Remove a player…", loser, "Yes")
    done = await tap(club, card, "Manage", "Cancel the event…", "Yes")
    for news in ("pause is over", "extended by 10 min", "awarded to **alice**", "Cancelled"):
        assert news in said(club)
    assert f"corrected, and **{loser}** wins" in said(club)
    assert f"**{loser}** is removed" in said(club)
    assert (await tap(club, done, "Manage")).labels == []


async def test_a_ruling_takes_its_reason_in_a_form(club, card):
    form = (await tap(club, card, "Manage", "Remove a player…", "bob", "Details…")).reply.form
    filled = Request(club.caller(CAROL), Via.FORM, options={"reason": "asked to"})
    await club.answer(buttons.pressed(filled, form.press))
    assert "**bob** is removed" in said(club)
    assert "asked to" in said(club)


async def test_a_player_is_asked_before_withdrawing_from_a_running_event(club, card):
    await tap(club, card, "Manage", "Start")
    standings = await club.slash(ALICE, "tournament standings")
    question = await club.click(ALICE, standings, "Withdraw…")
    assert "has withdrawn" not in said(club)
    assert "You have withdrawn" in await club.click(ALICE, question, "Yes")
    assert "Join" in (await club.slash(MANAGER, "tournament standings")).labels
