import pytest

from bot.cli.config import Config
from bot.cli.failure import BAD_SETTING, BAD_TOKEN, Failure

TOKEN = "MTIz.abc_DEF-456"


def config(folder, content, name=".env", **environment):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Config(environment, folder)


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN = '{}'  # mine",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=<{}>",
        "export DISCORD_TOKEN=Bot {}",
        "discord_token={}\u200b",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
    ],
)
def test_a_token_is_found_however_it_was_pasted(tmp_path, line):
    assert config(tmp_path, line.format(TOKEN)).token == TOKEN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp874"])
@pytest.mark.parametrize("name", [".env", ".env.txt"])
def test_a_file_saved_by_notepad_is_read(tmp_path, encoding, name):
    text = f"DISCORD_TOKEN={TOKEN}\r\n# โทเคน\r\nGAMMONHOST_RATE_LIMIT=0\r\n"
    found = config(tmp_path, text.encode(encoding), name)
    assert (found.token, found.rate_limit) == (TOKEN, 0)


def test_a_line_appended_by_powershell_is_read(tmp_path):
    content = b"# settings\r\n" + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le")
    assert config(tmp_path, content).token == TOKEN


def test_the_environment_wins_unless_it_is_empty(tmp_path):
    found = config(
        tmp_path, f"DISCORD_TOKEN={TOKEN}\nGAMMONHOST_DB=a", DISCORD_TOKEN="", GAMMONHOST_DB='"b"'
    )
    assert (found.token, found.database.name) == (TOKEN, "b")


@pytest.mark.parametrize(
    ("content", "setting", "code"),
    [
        ("", "token", BAD_TOKEN),
        (f"DISCORD_TOKEN={TOKEN} x", "token", BAD_TOKEN),
        (f"DISCORD_TOKEN={TOKEN}ก", "token", BAD_TOKEN),
        (TOKEN, "token", BAD_SETTING),
        (f'DISCORD_TOKEN="{TOKEN}', "token", BAD_SETTING),
        ("GAMMONHOST_RATE_LIMIT=-1", "rate_limit", BAD_SETTING),
        ("GAMMONHOST_LOG_LEVEL=loud", "log_level", BAD_SETTING),
    ],
)
def test_a_bad_setting_is_one_line_that_never_shows_the_token(tmp_path, content, setting, code):
    with pytest.raises(Failure) as caught:
        getattr(config(tmp_path, content), setting)
    assert caught.value.code == code
    assert "\n" not in str(caught.value)
    assert TOKEN not in str(caught.value)
