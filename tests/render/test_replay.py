import io
from dataclasses import replace

import pytest
from PIL import Image

from engine.actions import Act, Action
from engine.position import START
from engine.record import GameRecord, Moment
from engine.rules import Side
from engine.situation import Cube, Situation
from render import replay
from render.board import board_png
from render.replay import replay_gif
from render.scene import Scene
from render.themes import Look
from tests.render.looking import opened
from tests.render.scenes import MONEY, played_game

GAME = played_game(3)
ENDING = replace(GAME, moments=GAME.moments[-20:])


def frame(gif, index):
    animation = Image.open(io.BytesIO(gif))
    animation.seek(index % animation.n_frames)
    return animation.convert("RGB").tobytes()


def still(scene, look):
    return opened(board_png(scene, look)).tobytes()


def frames_in(gif):
    return Image.open(io.BytesIO(gif)).n_frames


def final_board(look):
    situation, play = GAME.moments[-1].situation, GAME.moments[-1].action
    situation = replace(situation, position=situation.position.after(*play.steps))
    assert situation.position.is_over
    return still(Scene(situation, Side.BLACK, play), look)


def test_a_replay_runs_from_the_start_to_the_final_board_pixel_for_pixel():
    look = Look("red", home_left=True)
    gif = replay_gif(ENDING, Side.BLACK, look)
    assert frames_in(gif) == len(ENDING.moments) + 1
    assert frame(gif, 0) == still(Scene(GAME.start, Side.BLACK), look)
    assert frame(gif, -1) == final_board(look)


def test_a_double_and_its_beaver_each_have_a_frame():
    start = Situation(START, rules=MONEY)
    doubled = replace(start, doubled=True)
    moments = (Moment(start, Action(Act.DOUBLE)), Moment(doubled, Action(Act.BEAVER, Side.BLACK)))
    gif = replay_gif(GameRecord(start, moments, None), Side.WHITE)
    for index, situation in enumerate([start, doubled, replace(start, cube=Cube(4, Side.BLACK))]):
        assert frame(gif, index) == still(Scene(situation, Side.WHITE), Look())


def test_a_very_long_game_loses_frames_to_fit_but_keeps_its_end():
    gif = replay_gif(replace(GAME, moments=GAME.moments * 50), Side.BLACK, max_bytes=200_000)
    assert len(gif) < 200_000
    assert frames_in(gif) > 3
    assert frame(gif, -1) == final_board(Look())


def test_frames_are_limited_even_when_bytes_are_not(monkeypatch):
    monkeypatch.setattr(replay, "MAX_FRAMES", 4)
    assert frames_in(replay_gif(GAME, Side.WHITE)) == 4


def test_a_game_without_a_move_is_one_frame():
    assert frames_in(replay_gif(replace(GAME, moments=()), Side.WHITE)) == 1


def test_a_limit_that_no_board_fits_is_refused():
    with pytest.raises(ValueError, match="not even one board"):
        replay_gif(GAME, Side.WHITE, max_bytes=1000)
