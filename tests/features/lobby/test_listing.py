"""The list offers only the seeks that can be joined, and the games that can be watched."""

from bot.model.durations import DAY, HOUR
from bot.model.people import Person, Place
from tests.support.club import ALICE, BOB, CAROL, ELSEWHERE, HERE, MANAGER, SERVER


async def test_a_suspended_members_seek_is_left_off_until_that_is_lifted(club):
    await club.slash(BOB, "seek", pace="daily")
    await club.slash(MANAGER, "admin suspend", player=BOB)
    assert "Nobody is looking" in await club.slash(CAROL, "watch")
    await club.slash(MANAGER, "admin lift", player=BOB)
    assert "paired with **bob**" in await club.click(
        CAROL, await club.slash(CAROL, "watch"), "Join 1"
    )


async def test_a_seek_is_left_off_while_its_chips_are_held_elsewhere(club):
    await club.slash(BOB, "seek", pace="daily", length=1, stake=600)
    assert "Join 1" in (await club.slash(CAROL, "watch")).labels
    await club.start(ALICE, BOB, length=1, stake=600)
    assert "Join 1" not in (await club.slash(CAROL, "watch")).labels
    await club.slash(ALICE, "resign", offer="match")
    assert "Join 1" in (await club.slash(CAROL, "watch")).labels


async def _is_offered(club):
    """Whether the channel's live list, and not a fresh copy, has a seek to join."""
    await club.settle()
    return any("Join 1" in each.labels for each in club.shown())


async def test_the_live_list_follows_a_suspension(club):
    await club.slash(BOB, "seek", pace="daily")
    assert await _is_offered(club)
    await club.slash(MANAGER, "admin suspend", ELSEWHERE, player=BOB)
    assert not await _is_offered(club)
    await club.slash(MANAGER, "admin lift", ELSEWHERE, player=BOB)
    assert await _is_offered(club)
    await club.slash(MANAGER, "admin suspend", ELSEWHERE, player=BOB, days=1)
    assert not await _is_offered(club)
    await club.pass_time(DAY + HOUR)
    assert await _is_offered(club)


async def test_the_live_list_follows_a_fee(club):
    await club.slash(BOB, "seek", pace="daily", length=1, stake=950)
    await club.slash(MANAGER, "tournament create", ELSEWHERE, fee=100)
    await club.slash(BOB, "tournament join", ELSEWHERE)
    assert not await _is_offered(club)
    await club.slash(BOB, "tournament leave", ELSEWHERE)
    assert await _is_offered(club)


async def test_the_live_list_follows_a_ruling_and_a_top_up(club):
    await club.quick_win(BOB, ALICE, ELSEWHERE, length=1, stake=900)
    await club.slash(BOB, "seek", pace="daily", length=1, stake=150)
    await club.slash(MANAGER, "admin award", ELSEWHERE, game=1, winner=ALICE)
    assert not await _is_offered(club)
    await club.slash(BOB, "daily", ELSEWHERE)
    assert await _is_offered(club)


async def test_a_private_channels_game_is_named_only_there(club):
    await club.start(place=ELSEWHERE)
    earlier = await club.slash(CAROL, "watch")
    assert "alice" in earlier
    club.private.add(ELSEWHERE.channel)
    assert "private channel" in await club.click(CAROL, earlier, "Watch 1")
    assert "alice" not in await club.slash(CAROL, "watch")
    await club.slash(CAROL, "seek")
    assert "carol" in club.last()
    assert "alice" not in club.last()
    assert "alice" in await club.slash(CAROL, "watch", ELSEWHERE)


async def test_private_games_take_no_room_on_a_page(club):
    await club.start()
    for n in range(700, 706):
        club.private.add(n)
        await club.start(Person(n, "x"), Person(n + 10, "y"), Place(SERVER, n, HERE.channel))
    listed = await club.slash(CAROL, "watch")
    assert "alice" in listed
    assert "▶" not in listed.labels
    assert "no such page" in (await club.slash(CAROL, "watch", page=2)).text.lower()
