"""Start-up, a move and /leaderboard with a long history stored, beside a tenth of it.

The history is one whole game, with its log, results and ledger entries, copied to other pairs of
players. All are in one server, which is the worst case for its leaderboard.
"""

import asyncio
import sqlite3
import statistics
import sys
import time
from contextlib import closing

from tests.bench.crowd import Crowd, verdict
from tests.standin.driver import StandIn
from tests.standin.process import BotProcess

GAMES, PLAYERS = 100_000, 10_000
STARTS, SAMPLES = 5, 300


def add_history(path, games, players):
    with closing(sqlite3.connect(path)) as db, db:
        [model, server, white] = db.execute(
            "SELECT id, server, white FROM matches WHERE stage = 'finished'"
        ).fetchone()
        db.execute(
            """CREATE TEMP TABLE copies AS WITH RECURSIVE counting(n) AS (
                SELECT 1 UNION ALL SELECT n + 1 FROM counting WHERE n < ?1)
            SELECT n + 10000 AS number, 1 + n % ?2 AS one, 1 + (n * 7 + 1) % ?2 AS other
            FROM counting""",
            (games, players),
        )
        db.execute(
            """INSERT INTO players
            (server, user, name, chips, rating, experience, wins, losses, net)
            SELECT ?, one, 'player ' || one, 1000, 1400 + one * 7919 % 400, 20, one % 20,
            20 - one % 20, one % 200 - 100 FROM copies GROUP BY one""",
            (server,),
        )
        user = f"iif(user = {white}, one, other)"
        for table, key, changes in (
            ("matches", "id", {"white": "one", "black": "other"}),
            ("actions", "match", {"number": "actions.number"}),
            ("results", "match", {"user": user, "opponent": f"one + other - {user}"}),
            ("ledger", "match", {"id": "NULL", "user": user}),
        ):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join((changes | {key: "copies.number"}).get(c, c) for c in columns)
            db.execute(
                f"""INSERT INTO {table} SELECT {values} FROM copies
                CROSS JOIN (SELECT * FROM {table} WHERE {key} = {model} LIMIT -1) AS {table}"""
            )


async def timed(work):
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


async def measure(games, players):
    """The median of each, in milliseconds."""
    async with StandIn(validate=False, history=False) as discord:
        crowd = Crowd(discord, [discord.guild()])
        model = crowd.games[0]

        def leaderboard():
            return discord.slash(model.pair[0], model.channel, "leaderboard")

        async def start_and_answer():
            await bot.start()
            await leaderboard()

        async with BotProcess(discord, "bot.cli:main", "serve") as bot:
            await crowd.begin()
            while not model.board.is_over:
                await model.move()
            await bot.terminate()
            add_history(bot.database, games, players)
            print(
                f"{games:,} games, {players:,} players: {bot.database.stat().st_size / 1e6:.0f} MB"
            )
            starts = []
            for _ in range(STARTS):
                starts.append(await timed(start_and_answer()))
                await bot.terminate()
            await bot.start()
            times = {
                "start-up": starts,
                "a move": [await crowd.next() for _ in range(SAMPLES)],
                "/leaderboard": [await timed(leaderboard()) for _ in range(SAMPLES)],
            }
    return {name: 1000 * statistics.median(each) for name, each in times.items()}


async def main():
    tenth, whole = await measure(GAMES // 10, PLAYERS // 10), await measure(GAMES, PLAYERS)
    return verdict(
        {
            f"{name}: {whole[name]:.1f} ms, beside {tenth[name]:.1f} ms (at most twice)": (
                whole[name] <= 2 * tenth[name]
            )
            for name in whole
        }
    )


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
