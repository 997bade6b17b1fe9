"""The table of commands as Discord wants it, sent only when it has changed."""

import hashlib
import json
from typing import Any

import discord

from bot.chat.command_table import COMMANDS, Command
from bot.chat.options import Kind, Option
from bot.chat.words import LANGUAGES, Words
from bot.store import meta
from bot.store.store import Store

Json = dict[str, Any]

_KEY = "declared-commands"
_TYPES = {
    Kind.PERSON: discord.AppCommandOptionType.user,
    Kind.CHANNEL: discord.AppCommandOptionType.channel,
    Kind.NUMBER: discord.AppCommandOptionType.integer,
    Kind.FLAG: discord.AppCommandOptionType.boolean,
    Kind.CHOICE: discord.AppCommandOptionType.string,
    Kind.TEXT: discord.AppCommandOptionType.string,
    Kind.FILE: discord.AppCommandOptionType.attachment,
}
_IN_SERVERS, _IN_BOT_DMS = 0, 1


def declaration() -> list[Json]:
    """Every slash command. Names stay in English, so that players can pass them on."""
    return [_command(command) for command in COMMANDS if not command.button_only]


async def sync(client: discord.Client, store: Store) -> None:
    """Send the declaration, unless this application has had it."""
    application, commands = client.application_id or 0, declaration()
    digest = hashlib.sha256(json.dumps([application, commands]).encode()).hexdigest()
    async with store.reading() as db:
        if await meta.get(db, _KEY) == digest:
            return
    payload: Any = commands
    await client.http.bulk_upsert_global_commands(application, payload)
    async with store.writing() as db:
        await meta.put(db, _KEY, digest)


def _command(command: Command) -> Json:
    options = sorted(command.options, key=lambda option: not option.required)
    declared = {
        "name": command.name,
        "type": discord.AppCommandType.chat_input.value,
        "options": [_option(command, option) for option in options],
        "contexts": [_IN_SERVERS, _IN_BOT_DMS],
        "integration_types": [_IN_SERVERS],
    }
    return declared | _localised("description", f"command-{command.name}")


def _option(command: Command, option: Option) -> Json:
    key = f"option-{command.name}-{option.name}"
    declared: Json = {
        "name": option.name,
        "type": _TYPES[option.kind].value,
        "required": option.required,
    }
    if option.suggests:
        declared["autocomplete"] = True
    if option.choices:
        declared["choices"] = [
            {"value": choice} | _localised("name", f"choice-{choice}") for choice in option.choices
        ]
    return declared | _localised(
        "description", key if Words().knows(key) else f"option-{option.name}"
    )


def _localised(field: str, key: str) -> Json:
    others = {language: Words(language)(key) for language in LANGUAGES[1:]}
    return {field: Words()(key), f"{field}_localizations": others}
