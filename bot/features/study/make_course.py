"""Roll out the course's questions again: `python -m bot.features.study.make_course`."""

import asyncio

from bot.coach.coach import Coach
from bot.coach.evaluator import ROUND
from bot.coach.rollout import LONG, Rollout, settings
from bot.features.study.service.course import FILE, QUESTIONS
from engine.formats.ids import xgid

_FOR_A_PLAY = 10 * ROUND  # the cube questions are races, which are cheap


async def _rolled_out() -> str:
    coach, rows = Coach(), []
    try:
        for _, situation in QUESTIONS:
            rollout = Rollout(situation)
            while rollout.trials < (_FOR_A_PLAY if situation.dice else LONG):
                rollout = await coach.roll_out(rollout)
            rows.append(f'"{xgid(situation)}": {rollout.to_json()}')
            print(f"{len(rows)} of {len(QUESTIONS)}", flush=True)
    finally:
        await coach.close()
    # A line for each rollout, so that a change shows which of them it touches.
    lines = ",\n".join(rows)
    return f'{{"engine": "{settings()}", "rollouts": {{\n{lines}\n}}}}\n'


if __name__ == "__main__":
    FILE.write_text(asyncio.run(_rolled_out()))
