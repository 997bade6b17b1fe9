"""An event that is wholly over the board, with guests."""

from bot.model.durations import DAY, HOUR
from tests.features.tournaments.night import Night
from tests.support.club import HERE, MANAGER


async def press(club, person, post, *labels):
    for label in labels:
        post = await club.click(person, post, label)
    return post


async def test_a_night_with_guests_runs_on_buttons_and_opens_no_thread(club):
    await club.slash(MANAGER, "settings", reports=False)
    night = await Night.open(club, 2, in_person=True, format="roundrobin", length=3, start="1h")
    for name in ("Uncle *Lek*", "Nok", "Typo"):
        assert "Done" in await night.direct("guest", name=name)
    assert "already" in await night.direct("guest", name="NOK")
    await night.direct("guest", name="typo", remove=True)
    await club.pass_time(HOUR - 600)
    for person in night.people:
        await club.slash(person, "tournament join")
    await club.pass_time(600)
    await club.pass_time(2 * DAY)  # nobody forfeits
    [seated] = [post for post in club.shown() if "table 2: " in post]
    assert sorted(seated.reply.pings) == [each.id for each in night.people]
    assert "thread" not in night.said
    assert "**Uncle \\*Lek\\***" in night.card
    while playing := (view := await night.view()).event.open_matches:
        people = [view.people[number].person for number in playing[0].players]
        member = max(people, key=lambda person: person.id)
        asked = await club.click(
            MANAGER if member.is_guest else member, night.card, "Report a result"
        )
        if "Which table" in asked:
            board = next(each.board for each in view.fixtures if each.key == playing[0].key)
            asked = await club.click(MANAGER, asked, str(board))
        await press(club, MANAGER if member.is_guest else member, asked, member.name, "3–1")
        other = min(people, key=lambda person: person.id)
        if not member.is_guest:
            assert (await club.click(member, club.last(), club.last().labels[0])).private
            await club.click(
                MANAGER if other.is_guest else other, club.last(), club.last().labels[0]
            )
    assert [(view.people[each.player].name, each.wins) for each in view.standings][:2] == [
        ("p2", 3),
        ("p1", 2),
    ]
    assert {each.board for each in view.fixtures} == {1, 2}
    assert [channel for channel, posts in club.posts.items() if posts] == [HERE.channel]
    assert (await club.player(night.people[1])).wins == 1  # a guest's match is not rated
    assert "Beat **Nok**" in await club.slash(night.people[0], "history")


async def test_where_guests_and_pr_points_cannot_be(club):
    assert "over the board" in await club.slash(
        MANAGER, "tournament create", in_person=True, pr=True
    )
    night = await Night.open(club, 2, in_person=True, fee=10)
    assert "no fee" in await night.direct("guest", name="Nok")
    assert "director" in await club.slash(night.people[0], "tournament guest", name="Nok")


async def test_a_guest_entered_twice_is_named(club):
    night = await Night.open(club, 2, in_person=True)
    await night.direct("guest", name="Nok")
    assert "**Nok** is already in" in await night.direct("guest", name="nok")
