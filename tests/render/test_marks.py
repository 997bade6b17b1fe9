import math
import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise, product

import pytest

from engine import Position, legal_plays
from engine.actions import Act, Action
from engine.dice import FACES
from engine.position import BAR, START, Step, facing
from engine.rules import Side
from engine.situation import Situation
from render.checkers import HEADINGS, Arrowhead, Bead, Checker, Ghost, Touchdown
from render.equipment import Die, PipDigit, Tray
from render.geometry import Slot, rows_on, tray_mouth
from render.layout import lay_out
from render.scene import Scene
from render.trails import trail
from tests.render.scenes import SCENES, after_play
from tests.support.games import random_positions

SLOTS = {Slot(p, row).corner: (p, row) for p in range(26) for row in range(5 if 0 < p < 25 else 3)}


def sprites(scene, kind):
    return [piece.sprite for piece in lay_out(scene) if isinstance(piece.sprite, kind)]


def slots(scene, kind, mark=None):
    return {
        SLOTS[corner]
        for sprite, corner, _ in lay_out(scene)
        if isinstance(sprite, kind) and (mark is None or getattr(sprite, mark))
    }


def test_the_last_play_is_drawn_in_the_viewers_numbering_with_its_hits():
    scene = SCENES["hits"]
    assert slots(scene, Ghost) == {(1, 1)}
    assert slots(scene, Touchdown, "hit") == {(7, 0)}
    assert slots(scene, Checker, "moved") == {(11, 0)}
    assert slots(scene, Checker, "hit") == {(11, 0), (BAR, 0), (BAR, 1)}


@pytest.mark.parametrize(("home_left", "heading"), [(False, -1), (True, 1)])
def test_an_arrow_points_the_way_that_the_checker_went(home_left, heading):
    pieces = lay_out(after_play(START, (6, 5), "24/13"), home_left)
    arrows = [sprite for sprite, _, _ in pieces if isinstance(sprite, Arrowhead)]
    assert len(arrows) == 2
    assert all(heading * math.cos(arrow.heading / HEADINGS * math.tau) > 0.5 for arrow in arrows)


def test_steps_are_drawn_made_with_their_dice_used():
    scene = SCENES["half a double"]
    assert slots(scene, Ghost) == {(13, 3), (13, 4)}
    assert slots(scene, Checker, "moved") == {(8, 3), (8, 4)}
    assert slots(scene, Checker, "movable") == {(13, 2), (8, 4)}
    assert [die.used for die in sprites(scene, Die)] == [True, True, False, False]


@pytest.mark.parametrize("home_left", [False, True])
def test_pip_counts_include_the_steps_and_read_from_the_left(home_left):
    pieces = sorted(lay_out(SCENES["half a double"], home_left), key=lambda piece: piece.corner)
    digits = [sprite for sprite, _, _ in pieces if isinstance(sprite, PipDigit)]
    counts = ["".join(each.digit for each in digits if each.side is side) for side in Side]
    assert counts == ["157", "167"]


def every_hop():
    """The ends of each trail that either side can leave, on the board or into its tray."""
    for point, die, near in product(range(1, BAR + 1), FACES, (True, False)):
        starts, ends = (
            [Slot(each if near else facing(each), row).centre for row in range(rows_on(each))]
            for each in (point, max(point - die, 1))
        )
        if point <= die:
            ends = [tray_mouth(count, near) for count in range(1, 16)]
        yield from product(starts, ends)


def test_every_trail_has_evenly_spaced_beads_that_reach_both_ends():
    for start, end in set(every_hop()):
        *beads, arrowhead = [
            (x + sprite.size[0] / 2, y + sprite.size[1] / 2)
            for sprite, (x, y), _ in trail(start, end, [])
        ]
        dots = [arrowhead, *beads]
        assert all(11 < math.dist(*pair) < 17 for pair in pairwise(dots)), (start, end)
        assert 22 < math.dist(dots[-1], start) < 40, (start, end)
        assert 27 < math.dist(arrowhead, end) < 33, (start, end)


def test_a_double_is_two_dice_until_one_is_used():
    assert Scene(Situation(START, dice=(3, 3))).dice == [(3, False), (3, False)]


def test_the_smaller_die_can_be_used_first():
    scene = Scene(Situation(START, dice=(6, 2)), steps=(Step(13, 11, 2),))
    assert scene.dice == [(6, False), (2, True)]


def test_steps_take_the_place_of_the_last_plays_marks():
    scene = replace(after_play(START, (6, 5), "24/13"), steps=(Step(13, 8, 5),))
    assert lay_out(scene) == lay_out(replace(scene, last_play=None))


def test_a_play_that_the_board_has_moved_on_from_is_not_marked():
    stale = Action(Act.PLAY, Side.BLACK, (3, 1), (Step(8, 5, 3), Step(6, 5, 1)))
    assert lay_out(Scene(Situation(START), last_play=stale)) == lay_out(Scene(Situation(START)))


def test_an_empty_point_cannot_be_marked_movable():
    scene = Scene(Situation(START), movable=frozenset({0, 5, 12, BAR}))
    assert slots(scene, Checker, "movable") == set()


def test_checkers_just_borne_off_are_marked_in_their_tray():
    assert [(tray.count, tray.fresh) for tray in sprites(SCENES["end"], Tray)] == [(15, 2), (0, 0)]


def test_a_trail_passes_under_the_count_on_a_tall_stack():
    def beads(height):
        position = Position.of({13: 3, 10: height}, {1: 2})
        return len(sprites(Scene(Situation(position), steps=(Step(13, 8, 5),)), Bead))

    assert beads(6) < beads(5)


def test_marks_never_hide_or_add_a_checker():
    rng = random.Random(2)
    for position, dice in random_positions(seed=2, count=400):
        if not (plays := legal_plays(position, dice)):
            continue
        play, turn, viewer = rng.choice(plays), rng.choice(list(Side)), rng.choice(list(Side))
        before = Situation(position, turn, dice)
        held = Scene(before, viewer, steps=play.steps)
        action = Action(Act.PLAY, turn, dice, play.steps)
        made = Scene(replace(before, position=play.result), viewer, last_play=action)
        for scene in (held, made):
            stacks = Counter()
            for sprite, corner, _ in lay_out(scene):
                if isinstance(sprite, Checker):
                    place = SLOTS[corner][0]
                    key = sprite.side, place if sprite.side == viewer else BAR - place
                    stacks[key] = sprite.count or stacks[key] + 1
            counts = {turn: play.result.mine, turn.other: play.result.theirs}
            assert stacks == Counter({(s, p): counts[s][p] for s in Side for p in range(1, 26)})
            assert len(sprites(scene, Arrowhead)) == len({step[:2] for step in play.steps})
