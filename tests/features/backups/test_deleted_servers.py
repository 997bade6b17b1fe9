import pytest

from bot.cli.restoring import restore
from bot.features.removals import service as removals
from bot.model.durations import DAY
from bot.model.people import Place
from bot.store.backup import back_up
from tests.support.club import ALICE, CAROL, DM, SERVER

pytestmark = pytest.mark.on_disk

STAYS = Place(700, 701)


@pytest.mark.parametrize("is_lost", [False, True])
async def test_a_restored_server_that_removed_the_bot_is_deleted_again(stopped, tmp_path, is_lost):
    async def wait(days):
        club.dispatcher.scheduler.add_first(removals.job(90 * DAY, {STAYS.server}.__contains__))
        await removals.cancel(club.host, [STAYS.server])  # as on connecting
        await club.pass_time(days * DAY)
        await club.host.tasks.finish()

    async with stopped.running() as club:
        await club.quick_win()
        await club.quick_win(place=STAYS)
        await club.slash(CAROL, "theme", DM, theme="red")
        back_up(club.path, backup := tmp_path / "backup.db")
        await removals.note(club.host, SERVER)
        await wait(90)
        assert await club.player(ALICE) is None
    if is_lost:
        club.path.unlink()
    await restore(backup, club.path, force=False)
    async with stopped.running():
        async with club.host.store.reading() as db:
            counted = {each.server: each.at for each in await removals.every(db)}
        assert counted.keys() == {SERVER, STAYS.server} if is_lost else counted.keys() == {SERVER}
        club.time = counted[SERVER]  # the restore went by the real clock
        await wait(90)
        async with club.host.store.reading() as db:
            assert await removals.servers(db) == {STAYS.server}
