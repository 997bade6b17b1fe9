"""eXtreme Gammon's and GNU Backgammon's own files."""

import random
import struct
import subprocess
import sys
import zlib
from collections import Counter

import pytest

from engine.actions import Act
from engine.formats.cells import steps_leaving
from engine.formats.ids import read_position, xgid
from engine.formats.limits import NO_LIMITS
from engine.formats.transcript import (
    MAX_FILE_BYTES,
    MAX_TRANSCRIPT_BYTES,
    REVIEW_LIMITS,
    TranscriptError,
    read_transcript,
)
from engine.formats.xg import MAX_UNPACKED_BYTES
from engine.plays import legal_plays
from engine.position import NACKGAMMON_START, START, Position
from engine.rules import Side
from engine.situation import Cube
from tests.engine.ordinary import ORDINARY, REPORTED, cases
from tests.support.games import random_positions
from tests.support.gnubg import ask_gnubg
from tests.support.outside import MATCHES, REFERENCE, needs_gnubg, needs_matches

NATIVE = REFERENCE / "native"
needs_native = pytest.mark.skipif(
    not NATIVE.is_dir(), reason="other programs' files are not part of this repository"
)
SHORT = (ORDINARY / "short.sgf").read_bytes()
ROOT = b"(;FF[4]GM[6]MI[length:0][game:0][ws:0][bs:0]PW[Ann]PB[Bob]"
OPENING = [0, -2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0]
POINT_MADE = [0, -2, 0, 0, 0, 2, 4, 0, 2, *OPENING[9:]]


def record(kind, *fields):
    data = bytearray(2560)
    data[8] = kind
    for offset, layout, *values in fields:
        struct.pack_into(f"<{layout}", data, offset, *values)
    return bytes(data)


def packed(records):
    return b"RGMH".ljust(8232, b"\0") + zlib.compress(records, 1)


def unpacked(data):
    return zlib.decompress(data[8232:])


def heading(length=99999, score=(0, 0)):
    match = record(0, (9, "41p", b"Ann"), (50, "41p", b"Bob"), (92, "i", length), (100, "?", True))
    return match + record(1, (12, "2i", *score))


def cube(player, board, doubled=0, answers=(-1, -1, -1), power=0):
    return record(2, (12, "6i", player, doubled, *answers, power), (36, "26b", *board))


def move(player, before, after, dice, power=0):
    boards = (9, "52b", *before, *after)
    return record(3, boards, (64, "i", player), (100, "3i", *dice, power))


def course(transcript):
    """Each decision with the board that it left, and each result."""
    return [
        (
            [
                (m.situation, m.action.act, m.situation.position.after(*m.action.steps))
                for m in game.moments
            ],
            game.result,
        )
        for game in transcript.record.games
    ]


def reason(data):
    with pytest.raises(TranscriptError) as caught:
        read_transcript(data, REVIEW_LIMITS)
    return caught.value.reason


@needs_native
@pytest.mark.parametrize("name", ["match.xg", "match.sgf"])
def test_every_form_of_a_match_gives_the_same_moves_and_score(name):
    text, native = (read_transcript((NATIVE / each).read_bytes()) for each in ("match.mat", name))
    assert course(native) == course(text)
    assert (native.length, native.score, native.problems, native.position) == (7, (7, 2), (), None)
    assert native.record.names == text.record.names


@needs_gnubg
@needs_matches
def test_the_sgf_of_each_real_transcript_gives_the_same_moves_and_score(tmp_path):
    paths = sorted(path for path in MATCHES.iterdir() if path.suffix in (".mat", ".txt"))
    jobs = [
        ["set confirm new off", "set jacoby off", f'import mat "{path}"', f"save match {path.name}"]
        for path in paths
    ]
    ask_gnubg(tmp_path, jobs)

    def played(found, left_out):
        games = [
            [
                (s.turn, s.dice, s.cube, s.score, s.crawford, act, after)
                for s, act, after in moments
                if act is not Act.ROLL
            ]
            for number, (moments, _) in enumerate(course(found), 1)
            if number not in left_out
        ]
        return found.length, found.score, games

    assert paths
    for path in paths:
        # GNU Backgammon drops an illegal play on import, so the rest of that game differs.
        text, sgf = (read_transcript(each.read_bytes()) for each in (path, tmp_path / path.name))
        left_out = {each.game for each in text.problems if each.reason == "illegal-play"}
        assert played(sgf, left_out) == played(text, left_out), path.name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_sgf_is_read_however_it_was_saved(encoding):
    found = read_transcript(SHORT.decode().replace("Ann", r"Zoë [x\]").encode(encoding))
    assert (found.record.names, found.score, found.problems) == (("Zoë [x]", "Bob"), (0, 1), ())
    assert [m.situation.dice for m in found.record.games[0].moments] == [(3, 1), (6, 4), (4, 2)]


BEAVERS = [
    ROOT + b";W[31hefe];B[double];W[double];B[take])",
    packed(heading() + move(1, OPENING, POINT_MADE, (3, 1)) + cube(-1, POINT_MADE, 1, (2, 1, -1))),
]


@pytest.mark.parametrize("data", BEAVERS, ids=["sgf", "xg"])
def test_a_beaver(data):
    found = read_transcript(data)
    acts = [moment.action.act for moment in found.record.games[0].moments]
    assert (acts, found.length, found.problems) == ([Act.PLAY, Act.DOUBLE, Act.BEAVER], 0, ())
    assert found.position is None


def test_a_bear_off_saved_through_the_wrong_point():
    found = read_transcript(ROOT + b";PL[W]AE[a:y]AW[f][d]AB[x];W[52faaz])")
    (moment,) = found.record.games[0].moments
    assert [(step.start, step.end) for step in moment.action.steps] == [(6, 4), (4, 0)]
    assert found.problems == ()


def test_no_play_is_made_on_a_board_that_is_already_over():
    found = read_transcript(ROOT + b";AB[a][l];B[62agln])")
    assert found.record.games[0].moments == ()
    assert [problem.reason for problem in found.problems] == ["after-the-end"]


def test_nackgammon():
    found = read_transcript(ROOT + b"RU[Nackgammon];W[31hefe])")
    assert found.record.games[0].start.position == NACKGAMMON_START


@pytest.mark.parametrize(
    "data",
    [ROOT + b";W[21hefe])", packed(heading() + move(1, OPENING, POINT_MADE, (2, 1)))],
    ids=["sgf", "xg"],
)
def test_an_illegal_play_is_not_taken_on_trust(data):
    assert [(p.move, p.reason) for p in read_transcript(data).problems] == [(1, "illegal-play")]


def test_an_edited_board_ends_the_replay_and_keeps_the_result():
    found = read_transcript(ROOT + b"RE[B+2R];W[31hefe];AE[a:y]AW[a]AB[x];B[21xz])")
    assert ([p.reason for p in found.problems], found.score) == (["lost-position"], (0, 2))


RACE = [0, 0, 0, 2, *[0] * 19, -1, 0, 0]
SET_UP = b"(;FF[4]GM[6]MI[length:5][game:0][ws:4][bs:2]RU[Crawford]"
SET_UP += b";PL[B]AE[a:y]AW[c][c]AB[w];CV[2];CP[b]"
XG_SET_UP = heading(5, (4, 2)) + cube(-1, RACE, power=-1)
POSITIONS = [
    (SET_UP + b")", None),
    (SET_UP + b";PL[B]DI[21])", (2, 1)),
    (packed(XG_SET_UP), None),
    (packed(XG_SET_UP + move(-1, RACE, [0] * 26, (2, 1), power=-1)), (2, 1)),
]


@pytest.mark.parametrize(("data", "dice"), POSITIONS, ids=["sgf", "sgf-roll", "xgp", "xgp-roll"])
def test_a_single_position(data, dice):
    found = read_transcript(data).position
    assert (found.position, found.turn, found.dice) == (
        Position.of({2: 1}, {3: 2}),
        Side.BLACK,
        dice,
    )
    assert (found.cube, found.score, found.crawford) == (Cube(2, Side.BLACK), (4, 2), False)
    with pytest.raises(TranscriptError) as caught:
        read_transcript(data, REVIEW_LIMITS)
    assert (caught.value.reason, caught.value.facts) == ("one-position", {"xgid": xgid(found)})
    assert read_position(xgid(found)).position == found.position


@pytest.mark.parametrize("case", cases("transcript", REPORTED)[:2], ids=lambda case: case["file"])
def test_a_position_saved_after_a_hint_is_no_match(case):
    data = (REPORTED / case["file"]).read_bytes()
    assert xgid(read_transcript(data).position) == case["expect"]["position"]
    assert reason(data) == "one-position"


def test_resignation_nodes():
    data = (REPORTED / "resign-nodes.sgf").read_bytes()
    no_result = data.replace(b"RE[W+1R]", b"")
    refused_first = data.replace(b";W[42", b";B[resign:1];W[reject];W[42")
    for each in (data, no_result, refused_first):
        found = read_transcript(each)
        assert (found.length, found.games, found.score, found.problems) == (3, 1, (1, 0), ())
    assert read_transcript(no_result.replace(b"accept", b"reject")).score == (0, 0)


def test_a_play_is_found_from_the_board_that_it_leaves():
    for position, dice in random_positions(5, 400):
        legal = {play.result for play in legal_plays(position, dice)}
        others = [play.result for play in legal_plays(position, (dice[0], 1))]
        for board in [*legal][:15] + others[:5]:
            steps = steps_leaving(position, dice, board)
            assert (position.after(*steps) if steps else None) == (
                board if board in legal else None
            )


def spread_out(rolls):
    """Rolls of 1-1 with every checker on a point of its own: played, unplayed and illegal."""
    before = [0, 0, *[1] * 15, *[0] * 7, -15, 0]
    after = [0, 1, 1, 1, 1, 0, *before[6:]]
    turns = [move(1, before, board, (1, 1)) for board in (after, before, OPENING)]
    return packed(
        heading()
        + b"".join(turns[n % 3] + move(-1, before, [0] * 26, (6, 6)) for n in range(rolls // 2))
    )


def test_reading_never_lists_the_thousands_of_plays_that_a_roll_can_have(monkeypatch):
    monkeypatch.setattr("engine.plays.Play", None)
    found = read_transcript(spread_out(6))
    assert len(found.record.games[0].moments[0].action.steps) == 4


def test_a_position_with_a_turned_cube_is_not_in_the_crawford_game():
    found = read_transcript(SET_UP.replace(b"Crawford", b"Crawford:CrawfordGame") + b")").position
    assert not read_position(xgid(found)).crawford


def test_an_xgp_of_an_opening_roll():
    found = read_transcript(packed(heading() + move(-1, OPENING, OPENING, (6, 2)))).position
    assert (found.position, found.turn, found.dice) == (START, Side.BLACK, (6, 2))


def test_limits():
    assert read_transcript(SHORT.ljust(2 * MAX_TRANSCRIPT_BYTES)).score == (0, 1)
    assert reason(SHORT.ljust(MAX_FILE_BYTES + 1)) == "file-too-large"
    assert reason(BEAVERS[1].ljust(MAX_FILE_BYTES + 1)) == "file-too-large"
    assert reason(packed(bytes(MAX_UNPACKED_BYTES + 1))) == "unpacks-too-large"
    for junk in (b"[]", b"A ", b"(;"):
        assert reason(ROOT + junk * 400_000) == "unpacks-too-large"
    assert reason(b"(;GM[6])" * 250_000) == "too-many-games"
    assert reason(packed(heading() + record(1) * 500)) == "too-many-games"
    assert reason(ROOT + b";W[66]" * 5001 + b")") == "too-many-rolls"


def test_a_score_that_no_xgid_can_hold_is_damage():
    assert reason(packed(heading(score=(2**27, 0)) + cube(1, OPENING))) == "damaged-xg"


def test_a_file_cut_short_is_called_damaged():
    assert {reason(SHORT[:end]) for end in range(12, len(SHORT.rstrip()), 7)} == {"damaged-sgf"}
    assert {reason(BEAVERS[1][:-cut]) for cut in (1, 50, 5000, len(BEAVERS[1]) - 4)} == {
        "damaged-xg"
    }
    assert reason(SHORT + SHORT[1:]) == "damaged-sgf"


@pytest.mark.parametrize(
    ("whole", "pack"),
    [
        (SET_UP + b";B[21wz])" + BEAVERS[0], bytes),
        (unpacked(BEAVERS[1]) + record(4, (24, "2i", 1, 4)), packed),
    ],
    ids=["sgf", "xg"],
)
def test_any_damage_is_read_or_refused_with_a_reason(whole, pack):
    chance, seen = random.Random(15), Counter()
    places = [place for place in range(len(whole)) if pack is bytes or place % 2560 < 124]
    for _ in range(600):
        data = bytearray(whole)
        for place in chance.sample(places, chance.randint(1, 4)):
            data[place] = chance.choice([chance.randrange(256), chance.choice(whole), 1, 255])
        try:
            read_transcript(pack(bytes(data)), chance.choice([REVIEW_LIMITS, NO_LIMITS]))
            seen["read"] += 1
        except TranscriptError as error:
            seen["damaged" if "damaged" in str(error) else "other"] += 1
    assert min(seen["read"], seen["damaged"]) > 20


def test_the_bot_itself_loads_neither_library():
    script = "import sys, bot.features; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "engine.formats.xg" in loaded
    assert not {"gvformat", "sgfmill"} & loaded
