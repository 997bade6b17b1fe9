"""What a turn of a six-player chouette costs, beside an ordinary one. `load` runs this too.

python -m tests.bench.chouette
"""

import asyncio
import statistics
import sys

from tests.bench.crowd import Crowd, Game, serving, stand_in, verdict

TABLES, ROUNDS = 100, 6
TURNS_A_ROUND = 3
"""At each table. With so few in all, no game ends."""
MOST = 1.5


class CubeGame(Game):
    """A turn is a roll and then its play, as in a chouette."""

    async def begin(self):
        return await super().begin(cube=True, jacoby=True)

    async def turn(self):
        if not self.board.dice:
            self._see(await self.discord.slash(self._mover, self.channel, "roll"))
        return await self.move() if self.board.dice else [0]

    async def tapped_turn(self):
        if not self.board.dice:
            self._see(await self.discord.click(self._mover, self.message, "Roll"))
        if self.board.dice:
            await self.tap_turn()
        return [0]

    @property
    def _mover(self):
        return self.discord.users[self.board.player]


class Chouette(CubeGame):
    async def begin(self):
        first, *others = [*self.pair, *(self.discord.user(f"member-{n}") for n in range(4))]
        await self.discord.slash(first, self.channel, "chouette start", stake=1)
        for each in others:
            await self.discord.slash(each, self.channel, "chouette join")
        # The board may come from the card's writer, and then this gets no answer of its own.
        self.discord.slash(first, self.channel, "chouette deal")
        await self.discord.until(lambda: self.channel.messages[-1].files)
        self._see(self.channel.messages[-1])
        return []


async def claims(discord, guilds, tables=TABLES):
    """Each claim about the cost of a turn, and whether it holds."""
    found = {}
    for how, act in (("slash", CubeGame.turn), ("tapped", CubeGame.tapped_turn)):
        crowds = [Crowd(discord, guilds, tables, kind) for kind in (CubeGame, Chouette)]
        rates = [[], []]
        for crowd in crowds:
            await crowd.begin()
        for _ in range(ROUNDS):  # by turns, because a shared machine's speed drifts
            for crowd, rate in zip(crowds, rates, strict=True):
                rate.append(await crowd.flat_out(TURNS_A_ROUND * tables, act))
        ordinary, chouette = (1000 / statistics.harmonic_mean(rate) for rate in rates)
        claim = (
            f"a {how} turn of a chouette takes {chouette:.1f} ms, and with one cube {ordinary:.1f}:"
            f" {chouette / ordinary:.2f} times (at most {MOST})"
        )
        found[claim] = chouette <= MOST * ordinary
    return found


async def main():
    async with stand_in() as discord, serving(discord):
        return verdict(await claims(discord, [discord.guild()]))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
