"""The bot with its analysis worker, which can be slow or die."""

import os
import re
import signal

import pytest

from bot.chat.command import Listed
from bot.chat.options import Kind
from tests.resilience.club import together
from tests.resilience.players import read_board
from tests.support.club import COMMANDS

pytestmark = pytest.mark.asyncio(loop_scope="session")

THAI = re.compile("[ก-๛]")


async def test_every_command_is_within_discords_limits_in_both_languages(club, discord):
    async def final(sent):
        await sent  # a late public reply follows a private "…"
        await discord.until(lambda: sent.messages[-1].content != "…")
        return sent.messages[-1]

    async def run_all(locale):
        people = [discord.user(name * 32, locale=locale, manager=True) for name in "_*"]
        game = await club.game(club.channel(discord.guild(locale=locale)), people, stake=1)
        await game.move()
        await discord.slash(game.player, game.channel, "resign", offer="game")
        needs = {"move": {"play": "8/5"}}
        needs |= {"position": {"id": "4HPwATDgc/ABMA"}, "profile": {"player": people[1]}}
        needs |= {"settings": {"channel": game.channel}}
        transcript = (await discord.slash(people[0], game.channel, "export")).files[0]
        needs |= {"review": {"file": (transcript.name, transcript.data)}}
        fillers = {Kind.PERSON: people[1], Kind.NUMBER: 1, Kind.TEXT: "x"}
        # These would take the channel, and other tests run them.
        skipped = ("computer", "rematch", "chouette start", "chouette computer")
        for command in sorted(COMMANDS, key=lambda each: each.name):
            if (name := command.name) in skipped or command.button_only:
                continue
            required = {o.name: fillers.get(o.kind) for o in command.options if o.required}
            sent = discord.slash(people[0], game.channel, name, **required | needs.get(name, {}))
            if command.listed is Listed.NO:
                answer = await sent  # it was typed
            else:
                await sent.acknowledged
                if sent.form:
                    continue
                answer = await final(sent)
            assert bool(THAI.search(answer.content)) == (locale == "th"), name

    await together(run_all("en-US"), run_all("th"))
    unfinished = "SELECT count(*) FROM reviews WHERE stage != 'done'"
    await discord.until(lambda: not club.value(unfinished))


async def test_the_computer_and_a_review_outlive_the_worker_and_the_bot(club, discord):
    async def play_out(game):
        for _ in range(4):
            await game.move()
        await discord.slash(game.player, game.channel, "resign", offer="game")

    carol = discord.user("carol")
    solo, pair = club.seat(discord.dm(carol), [carol]), await club.game()
    # Or the review might be ready before it is asked for.
    await discord.slash(discord.user("boss", manager=True), pair.channel, "review", auto=False)
    discord.slash(carol, solo.channel, "computer", level="beginner")
    await together(discord.until(lambda: solo.board), play_out(pair))
    os.kill(club.worker, signal.SIGKILL)
    assert "**Computer**" in (await solo.move("")).content

    # A worker that is held still keeps both pieces of work unfinished until the kill.
    before = solo.board
    with club.worker_held():
        review = await discord.click(pair.people[0], pair.message, "Review")
        solo.send_move()
        await discord.until(lambda: solo.stored["logged"] > before.state)
        shown = "SELECT max(message) FROM live_messages WHERE kind = 'review'"
        await discord.until(lambda: club.value(shown) == review.id)
        os.kill(club.bot.pid, signal.SIGKILL)
    await club.bot.wait()
    assert "PR" not in review.content
    await club.bot.start()

    assert read_board(await solo.beyond(before)).player == carol.id
    await discord.until(lambda: "PR" in review.content)
    assert review.files
