import pytest

from bot.model.durations import DAY
from bot.model.people import Person, Place
from engine.rules import Rules, Side
from tests.support.club import ALICE, BOB, CAROL, ELSEWHERE, HERE, MANAGER, SERVER


async def test_only_managers_change_settings_however_they_ask(club):
    assert "manage" in await club.slash(ALICE, "settings", max_stake=0)
    assert "manage" in await club.type(ALICE, "!settings max_stake:0")
    assert "Highest stake: 1,000,000" in await club.slash(MANAGER, "settings")


@pytest.mark.parametrize(
    "bad",
    [{"prefix": p} for p in ("", "a b", "/", "`", "toolong", "\u200b")]
    + [{"max_stake": -1}, {"limit": 5}],
)
async def test_one_bad_setting_changes_none(club, bad):
    before = await club.dump()
    assert "Settings" not in await club.slash(MANAGER, "settings", tidy=True, **bad)
    assert await club.dump() == before


async def test_defaults_apply_unless_a_challenge_says_otherwise(club):
    await club.type(MANAGER, "!settings pace daily cube limit:4 nackgammon")
    await club.slash(ALICE, "challenge")
    await club.slash(ALICE, "challenge", ELSEWHERE, cube=False, nackgammon=False, pace="fast")
    here, there = await club.table(), await club.table(ELSEWHERE)
    assert (here.rules, here.terms.pace) == (
        Rules(cube=True, cube_limit=4, nackgammon=True),
        "daily",
    )
    assert (there.rules, there.terms.pace) == (Rules(), "fast")


async def test_stakes_can_be_capped_or_switched_off(club):
    await club.slash(MANAGER, "settings", max_stake=5)
    assert "on this server is 5" in await club.slash(ALICE, "challenge", stake=6)
    await club.slash(ALICE, "challenge", stake=5)
    await club.slash(MANAGER, "settings", max_stake=0)
    assert "without stakes" in await club.slash(BOB, "accept")
    assert "without stakes" in await club.slash(ALICE, "challenge", ELSEWHERE, stake=1)


async def test_allowed_channels_include_their_threads_and_strand_no_game(club):
    await club.start()
    await club.slash(MANAGER, "settings", channel=ELSEWHERE.channel)
    assert "played" in await club.decide()
    await club.slash(BOB, "resign", offer="game")
    assert f"<#{ELSEWHERE.channel}>" in await club.type(CAROL, "!challenge")
    assert f"<#{ELSEWHERE.channel}>" in await club.click(BOB, club.last(), "Rematch")
    thread = Place(SERVER, 888, ELSEWHERE.channel)
    assert "challenges" in await club.slash(CAROL, "challenge", thread)
    await club.slash(MANAGER, "settings", everywhere=True)
    assert "challenges" in await club.slash(CAROL, "challenge")


async def test_a_tidy_server_keeps_only_the_challenge_and_the_latest_board(club):
    await club.slash(MANAGER, "settings", tidy=True)
    await club.start()
    await club.decide()
    await club.decide()
    assert [post.deleted for post in club.posts[HERE.channel]] == [False, True, True, False]


async def test_a_board_is_drawn_as_the_player_on_turn_likes_it(club):
    await club.start()
    await club.slash(MANAGER, "settings", theme="red")
    await club.click(BOB, await club.slash(BOB, "theme", theme="contrast"), "Home on the left")
    await club.rig(turn=Side.WHITE)
    alices = await club.slash(BOB, "board")
    await club.rig(turn=Side.BLACK)
    bobs = await club.slash(BOB, "board")
    assert ("🔴" in alices, "🔴" in bobs) == (True, False)
    assert " 1  2  3  4  5  6" in bobs.reply.file.diagram()
    assert " 6  5  4  3  2  1" in alices.reply.file.diagram()


async def erase(club, person, place=HERE):
    warning = await club.click(person, await club.slash(person, "privacy", place), "Erase my data")
    return await club.click(person, warning, "Yes, erase me for good")


@pytest.mark.on_disk
async def test_erasing_leaves_no_trace_but_keeps_the_opponents_record(club):
    zoe = Person(987654321987654321, "Zoe-the-unique")
    hers = Place(-876543219876543219, 876543219876543219)  # her DM
    await club.slash(zoe, "theme", theme="red", locale="en-US")
    await club.quick_win(ALICE, zoe, stake=10)
    await club.slash(zoe, "computer", hers)
    assert "Finish" in await erase(club, zoe)
    await club.slash(zoe, "resign", hers, offer="game")
    assert "You are erased" in await erase(club, zoe)
    files = b"".join(path.read_bytes() for path in club.path.parent.iterdir())
    for trace in (
        zoe.name.encode(),
        str(zoe.id).encode(),
        zoe.id.to_bytes(8),
        hers.channel.to_bytes(8),
        hers.server.to_bytes(8, signed=True),
    ):
        assert trace not in files
    assert b"alice" in files
    assert "Beat **A former player**" in await club.slash(ALICE, "history")
    assert "Won 1, lost 0, net +10 chips" in await club.slash(ALICE, "profile")
    assert "no longer here" in await club.slash(ALICE, "rematch")
    assert "former" not in await club.slash(ALICE, "leaderboard")


async def test_erasing_earns_no_second_thousand(club):
    await club.quick_win(stake=300)
    await erase(club, BOB)
    assert "Chips: **0**" in await club.slash(BOB, "profile")
    assert "next top-up" in await club.slash(BOB, "daily")
    await club.pass_time(DAY)
    assert "You now have 200" in await club.slash(BOB, "daily")


async def test_nobody_is_erased_by_anothers_button(club):
    warning = await club.type(ALICE, "!privacy erase")
    assert "someone else" in await club.click(BOB, warning, "Yes, erase me for good")


async def test_nobody_can_keep_a_user_from_erasing_by_challenging_them(club):
    await club.slash(ALICE, "challenge", opponent=BOB)
    assert "You are erased" in await erase(club, BOB)
    assert await club.table() is None


async def test_choosing_a_language_says_what_the_boards_will_do(club):
    assert "on your turns too" in await club.slash(ALICE, "language", language="en")
    assert "now in English" in await club.slash(MANAGER, "language", language="en")
    assert "player on turn" in await club.slash(MANAGER, "language", language="auto")


async def test_privacy_names_what_the_clubs_features_store(club):
    notice = await club.slash(ALICE, "privacy")
    for stored in ("seeks", "blocks", "tournaments", "seasons", "rulings"):
        assert stored in notice
