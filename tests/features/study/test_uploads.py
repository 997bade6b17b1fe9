import pytest

from bot.coach import one_off
from bot.features.study.service import findings, uploads
from bot.features.study.store import reviews
from engine.formats import transcript
from tests.support.club import ALICE, HERE, upload

pytestmark = pytest.mark.real_workers

HEADING = b" 0 point match\n"
EMPTY_GAME = b" Game 1\n a : 0      b : 0\n"
ONE_PLAY = HEADING + EMPTY_GAME + b"  1) 31: 24/21 24/23\n"


@pytest.fixture
def reads(monkeypatch):
    """The calls sent to other processes. Reading a file in this one fails."""
    calls, run = [], one_off.run

    async def counted(call, deadline):
        calls.append(call)
        return await run(call, deadline)

    monkeypatch.setattr(one_off, "run", counted)
    monkeypatch.setattr(transcript, "decode", None)
    return calls


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        (HEADING + EMPTY_GAME * 76_000, "at most 500 games"),
        (HEADING + EMPTY_GAME + b" 1) 11:       22:\n" * 100_000, "at most 5,000 rolls"),
        (HEADING + EMPTY_GAME * 3, "nothing to review"),
        (ONE_PLAY, "not installed"),
    ],
    ids=["games", "rolls", "no-rolls", "no-coach"],
)
async def test_a_refused_file_is_read_elsewhere_and_kept_nowhere(club, reads, data, answer):
    assert answer in await club.slash(ALICE, "review", file=upload(data))
    assert len(reads) == 1
    assert not club.host.memory(uploads.RecentFiles)
    async with club.host.store.reading() as db:
        assert await db.value("SELECT count(*) FROM reviews") == 0


async def test_a_file_that_takes_too_long_is_refused(club, monkeypatch):
    monkeypatch.setattr(uploads, "NEW_DEADLINE", 0.001)
    assert "too long to read" in await club.slash(ALICE, "review", file=upload(ONE_PLAY))


async def test_an_accepted_file_is_read_once_and_again_only_when_forgotten(coached, reads):
    await coached.slash(ALICE, "review", file=upload(ONE_PLAY))
    await coached.host.tasks.finish()
    await coached.settle()
    summary = coached.last()
    page = await coached.click(ALICE, summary, "See the worst mistakes")
    assert len(reads) == 1
    coached.host.memory(uploads.RecentFiles).clear()
    assert (await coached.click(ALICE, summary, "See the worst mistakes")).text == page.text
    assert len(reads) == 2


@pytest.mark.parametrize("games", [3, 600])
async def test_a_file_stored_under_looser_limits_opens_but_is_not_taken_again(club, reads, games):
    data = HEADING + EMPTY_GAME * games
    async with club.host.store.writing() as db:
        number = await reviews.add(db, HERE, ALICE.id, data, club.time)
    assert len((await findings.load(club.host, number)).record.games) == games
    answer = await club.slash(ALICE, "review", file=upload(data))
    assert ("at most 500 games" if games > 500 else "nothing to review") in answer
