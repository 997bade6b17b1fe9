"""What people are called in a picture."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from bot.chat.i18n import Words
from bot.host.host import Host
from bot.model.people import Person
from bot.store import usernames
from render.names import drawable

Key = TypeVar("Key")


async def of(host: Host, server: int, people: Mapping[Key, Person], words: Words) -> dict[Key, str]:
    """Each person's name, or their username if the name cannot be drawn or another has it too.

    It is empty if neither will do, and in a server whose filter blocks one of the names.
    """
    if words.nameless:
        return dict.fromkeys(people, "")
    names = {key: drawable(person.name) for key, person in people.items()}
    counts = Counter(names.values())
    if unclear := [key for key, name in names.items() if not name or counts[name] > 1]:
        async with host.store.reading(by_key=True) as db:
            known = await usernames.of(db, server, [people[key].id for key in unclear])
        names |= {key: drawable(known.get(people[key].id, "")) or names[key] for key in unclear}
    return names
