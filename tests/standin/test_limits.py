import pytest

from tests.standin import limits
from tests.standin.errors import Refusal


def row(*custom_ids, label="x"):
    items = [{"type": 2, "style": 1, "label": label, "custom_id": each} for each in custom_ids]
    return {"type": 1, "components": items}


def named(name="move", description="d", **more):
    return {"name": name, "description": description, **more}


def option(name, **more):
    return named(name, type=3, **more)


def command_of_size(size):
    def choices(count):
        return [{"name": "n" * 100, "value": "v" * 100}] * count

    options = [option("a", choices=choices(25)), option("b", choices=choices(14))]
    return [
        named("m" * 32, "d" * 100, options=[*options, option("c", description="d" * (size - 7937))])
    ]


@pytest.mark.parametrize(
    ("most", "body"),
    [
        (2000, lambda n: {"content": "ก" * n}),
        (25, lambda n: {"nonce": "1" * n}),
        (1024, lambda n: {"attachments": [{"id": 0, "description": "x" * n}]}),
        (10, lambda n: {"embeds": [{"title": "x"}] * n}),
        (256, lambda n: {"embeds": [{"title": "x" * n}]}),
        (3000, lambda n: {"embeds": [{"description": "x" * n}] * 2}),
        (5, lambda n: {"components": [row(str(i)) for i in range(n)]}),
        (5, lambda n: {"components": [row(*"abcdef"[:n])]}),
        (80, lambda n: {"components": [row("a", label="x" * n)]}),
        (100, lambda n: {"components": [row("a" * n)]}),
        (1, lambda n: {"components": [row("same")] * n}),
    ],
)
def test_a_message_may_reach_each_limit_but_not_pass_it(most, body):
    limits.check_message(body(most), {})
    with pytest.raises(Refusal):
        limits.check_message(body(most + 1), {})


def test_a_file_holds_at_most_10_mib():
    limits.check_message({}, {0: ("a", bytes(10 * 2**20))})
    with pytest.raises(Refusal, match="too large"):
        limits.check_message({}, {0: ("a", bytes(10 * 2**20 + 1))})


@pytest.mark.parametrize(
    ("most", "commands"),
    [
        (100, lambda n: [named(f"c{i}") for i in range(n)]),
        (32, lambda n: [named("a" * n)]),
        (100, lambda n: [named(description_localizations={"th": "ก" * n})]),
        (25, lambda n: [named(options=[option(f"o{i}") for i in range(n)])]),
        (8000, command_of_size),
    ],
)
def test_commands_may_reach_each_limit_but_not_pass_it(most, commands):
    limits.check_commands(commands(most))
    with pytest.raises(Refusal):
        limits.check_commands(commands(most + 1))


@pytest.mark.parametrize(
    ("problem", "command"),
    [
        ("valid name", named("Move")),
        ("valid name", named(name_localizations={"th": "เดิน หมาก"})),
        ("unknown locale", named(name_localizations={"th-TH": "เดิน"})),
        ("description", named(description="")),
        ("come first", named(options=[option("a"), option("b", required=True)])),
        ("unique", named(options=[option("a"), option("b", name_localizations={"th": "a"})])),
        ("mixes", named(options=[option("a"), named("b", type=1)])),
    ],
)
def test_a_malformed_command_is_refused(problem, command):
    with pytest.raises(Refusal, match=problem):
        limits.check_commands([command])


def test_thai_vowels_and_tone_marks_are_fine_in_a_name():
    assert limits.NAME.fullmatch("ท้าดวลคู่แข่ง")
