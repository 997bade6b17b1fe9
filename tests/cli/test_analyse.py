"""`gammonhost analyse`."""

import json

import pytest

from bot.cli import main

OPENING_31 = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"


@pytest.fixture
def analyse(capsys):
    pytest.importorskip("bgsage")

    def run(*arguments):
        assert main(["analyse", *arguments]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in arguments else printed

    return run


def test_a_roll_lists_its_plays_best_first_with_the_chance_of_the_match(analyse):
    found = analyse(OPENING_31, "--json")
    best, equities = found["options"][0], [option["equity"] for option in found["options"]]
    assert (found["kind"], best["action"], len(best["chances"])) == ("checker", "8/5 6/5", 6)
    assert equities == sorted(equities, reverse=True)
    assert 0.505 < found["match_chance"] < 0.53


def test_a_cube_action_is_in_the_doublers_equity_even_once_doubled(analyse):
    assert analyse("--json", "XGID=-AD--------------------ad-:0:0:1:D:0:0:0:0:10") == {
        "kind": "cube",
        "no_double": 0.753,
        "double_take": 1.094,
        "double_drop": 1.0,
        "answer": "drop",
        "should_double": True,
        "too_good": False,
        "toss_up": False,
        "chances": pytest.approx([0.773, 0, 0, 0.227, 0, 0], abs=0.001),
    }


def test_without_a_cube_action_no_answer_is_made_up(analyse):
    found = analyse("--json", "XGID=-AD--------------------ad-:1:-1:1:00:0:0:0:0:10")
    assert (found["no_double"], found["should_double"]) == (0.547, False)
    assert found["answer"] is found["double_take"] is None


def test_gnu_backgammons_two_ids_need_no_quotes(analyse):
    assert analyse("LwAAQA8AAAAAAA", "cAkAAAAAAAAE").startswith("Double. The opponent should drop.")


@pytest.mark.parametrize(
    ("text", "said"),
    [("hello", "no position"), ("XGID=-A------------------------:0:0:1:00:0:0:0:0:10", "over")],
)
def test_what_cannot_be_analysed_is_refused_in_a_line(capsys, text, said):
    assert main(["analyse", text]) == 1
    assert said in capsys.readouterr().err


def test_a_rollout_gives_the_top_plays_with_their_standard_errors(analyse):
    found = analyse("XGID=----EDDB----------dedb----:0:0:1:21:0:0:0:0:10", "--rollout", "--json")
    assert (found["kind"], found["trials"], len(found["options"])) == ("checker", 288, 3)
    assert all(0 < each["error"] < 0.02 for each in found["options"])
    assert not found["options"][0]["clearly_worse"]
