"""Messages as lines of text, with their buttons as numbered choices."""

import datetime
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from time import time_ns

from bot.chat import markup
from bot.chat.reply import Button, Reply, Rows, Style
from bot.delivery.obstacles import Obstacle, Undeliverable, Urgency
from bot.model.people import Person, Place

SERVER = 1
_THREADS_FROM = 1000
_LINK = re.compile(r"https://discord\.com/channels/\d+/(\d+)\S*")
_MARKUP = re.compile(
    r"\\(.)|<@(\d+)>|<#(\d+)>|<t:(\d+):(.)>|`([^`]*)`|\*\*|\|\||^(?:-#|###) |\u200b", re.MULTILINE
)


def place_of(channel: int) -> Place:
    """Channels are numbered from 1; the threads of channel 2 are 2001, 2002 and so on."""
    return Place(SERVER, channel, channel // _THREADS_FROM or None)


@dataclass(frozen=True, slots=True)
class Shown:
    """A message that has buttons. A private one has its `reader`."""

    id: int
    printed: int
    """Grows with each printing, an edit's too."""
    place: Place
    reader: int | None
    buttons: list[Button]


def _choices(reply: Reply, people: Mapping[str, str]) -> Rows:
    """A menu's items become buttons. A form is filled in by typing, so its button is left out."""
    if reply.form:
        return ()
    if (menu := reply.menu) is None:
        return reply.rows
    listed = people if menu.of_people else menu.items
    items = [[Button(label, f"{menu.press} {value}")] for value, label in listed.items()]
    return [*items, *reply.rows]


class Screen:
    """Prints messages, and saves their files in a folder."""

    invite_link = ""

    def __init__(self, folder: Path, write: Callable[[str], None]) -> None:
        self.names: dict[int, str] = {}
        self.threads: set[int] = set()
        self.ids = count(time_ns() // 1000)  # from the time, so that no run repeats another's
        self._folder = folder
        self._write = write
        self._shown: dict[tuple[int, int | None], Shown] = {}

    def buttons_for(self, place: Place, user: int) -> Shown | None:
        """The latest message with buttons that a user can see."""
        seen = [self._shown.get((place.channel, reader)) for reader in (None, user)]
        return max(filter(None, seen), key=lambda shown: shown.printed, default=None)

    def show(
        self, place: Place, reply: Reply, reader: int | None = None, message: int | None = None
    ) -> int:
        """Print a new message, or a new form of an old `message`, and return its id."""
        message = message or next(self.ids)
        where = f" #{place.channel}" if place.channel != 1 else ""
        whom = f", to {self.names.get(reader, reader)}" if reader else ""
        text = _LINK.sub(r"<#\1>", markup.each_time_once(reply.text))
        lines = [f"── gammonhost{where}{whom} ──", _MARKUP.sub(self._plain, text)]
        for file in reply.files:
            lines += [file.diagram()] if file.diagram else []
            lines.append(self._saved(file.name, file.data))
        others = {
            f"<@{user}>": name for user, name in self.names.items() if user > 0 and user != reader
        }
        numbers, rows = count(1), _choices(reply, others)
        lines += [f"{b.label}: {b.press}" for row in rows for b in row if b.style is Style.LINK]
        rows = [[button for button in row if button.style is not Style.LINK] for row in rows]
        for row in rows:
            if usable := [button for button in row if button.enabled]:
                lines.append("  ".join(f"[{next(numbers)}] {button.label}" for button in usable))
        if buttons := [button for row in rows for button in row if button.enabled]:
            self._shown[place.channel, reader] = Shown(
                message, next(self.ids), place, reader, buttons
            )
        self._write("\n".join(lines) + "\n")
        return message

    async def why_cannot_post(self, place: Place) -> Undeliverable | None:
        """A terminal can always print."""
        return None

    async def can_be_played_in(self, server: int, channel: int) -> bool:
        """Every number is a channel or a thread."""
        return True

    async def is_public(self, place: Place, seen_from: Place) -> bool:
        """One screen shows every channel."""
        return True

    async def send(
        self, place: Place, reply: Reply, nonce: str, urgency: Urgency = Urgency.POST
    ) -> int:
        """Print a message."""
        return self.show(place, reply)

    async def edit(
        self, place: Place, message: int, reply: Reply, urgency: Urgency = Urgency.POST
    ) -> None:
        """A terminal cannot go back, so the message is printed again."""
        self.show(place, reply, message=message)

    async def retire(self, place: Place, message: int, text: str | None) -> None:
        """Only the latest buttons can be chosen anyway."""

    async def own_messages(self, place: Place) -> dict[int, list[str]]:
        """What an earlier run printed is out of reach."""
        return {}

    def archives_after(self, place: Place) -> float | None:
        """No thread is ever archived."""
        return None

    async def open_thread(self, place: Place, name: str) -> Place:
        """The channel's next free thread."""
        first = place.channel * _THREADS_FROM + 1
        self.threads.add(thread := next(n for n in count(first) if n not in self.threads))
        return place_of(thread)

    def why_cannot_open_threads(self, place: Place, count: int) -> Undeliverable | None:
        """A terminal has room for any number."""
        return None

    def own_threads(self, place: Place) -> dict[int, str]:
        """A thread exists only once it has a table."""
        return {}

    async def archive_thread(self, place: Place) -> None:
        """A terminal has no list of threads."""

    async def find_members(self, server: int, name: str) -> list[Person]:
        """Everyone who has spoken or been named."""
        return [Person(*each) for each in self.names.items()]

    def can_ping_role(self, server: int, role: int) -> bool:
        """A terminal has no roles."""
        return False

    def role_has_powers(self, server: int, role: int) -> bool:
        """A terminal has no roles."""
        return False

    async def give_role(self, server: int, user: int, role: int, *, has: bool) -> None:
        """A terminal has no roles."""
        raise Undeliverable(Obstacle.FORBIDDEN, "lacks-manage-roles")

    async def list_event(self, server: int, name: str, where: str, start: float, end: float) -> int:
        """A terminal has no calendar."""
        raise Undeliverable(Obstacle.FORBIDDEN, "lacks-create-events")

    async def unlist_event(self, server: int, event: int) -> None:
        """A terminal has no calendar."""

    async def tell(self, user: int, reply: Reply) -> None:
        """Print a message for one user."""
        self.show(place_of(1), reply, user)

    def _saved(self, name: str, data: bytes) -> str:
        path = self._folder / name
        try:
            path.write_bytes(data)
        except OSError as error:
            return f"({path} could not be saved: {error.strerror})"
        return f"(saved as {path})"

    def _plain(self, found: re.Match[str]) -> str:
        escaped, user, channel, when, style, code = found.groups()
        if user:
            return f"@{self.names.get(int(user), user)}"
        if when:
            moment = datetime.datetime.fromtimestamp(int(when)).astimezone()
            return f"{moment:%Y-%m-%d}" if style == "d" else f"{moment:%Y-%m-%d %H:%M}"
        return f"#{channel}" if channel else escaped or code or ""
