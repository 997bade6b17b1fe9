import asyncio
import io
import math

import aiohttp
import discord
import pytest


def png(name="board.png"):
    return discord.File(io.BytesIO(b"png"), name)


async def test_a_typed_message_is_answered_by_the_next_post(standin, club):
    arrival = club.bot.next("message")
    role = club.guild.roles["bot"]
    text = f"{role.mention} {club.bob.mention}"
    typed = standin.say(club.alice, club.channel, text, files=[("a.mat", b"match")])
    seen = await arrival
    assert (seen.role_mentions, seen.mentions[0].name) == ([seen.guild.self_role], "bob")
    assert await seen.attachments[0].read() == b"match"
    second = standin.next_message(club.channel, lambda message: message.content == "two")
    await seen.channel.typing()
    assert (await seen.reply("one")).reference.resolved.content == text
    await seen.channel.send("two")
    assert ((await typed).content, (await typed).notified) == ("one", {club.alice})
    assert await standin.next_message(club.channel, after=await typed) is await second
    assert (standin.requests["send"], standin.violations) == (2, [])


async def test_only_allowed_mentions_in_new_messages_notify(standin, club):
    text = f"{club.alice.mention} {club.bob.mention} @everyone"
    only_bob = discord.AllowedMentions(everyone=False, users=[discord.Object(club.bob.id)])
    await club.here.send(text, allowed_mentions=only_bob)
    await club.here.send("@everyone")
    await (await club.here.send("quiet")).edit(content=text)
    notified = [message.notified for message in club.channel.messages]
    assert notified == [{club.bob}, {club.alice, club.bob, standin.owner}, set()]


async def test_an_edit_keeps_files_unless_it_lists_others(club):
    message = await club.here.send(file=png("old.png"))
    await message.edit(content="text")
    await message.edit(attachments=[png("new.png")])
    kept = club.channel.messages[0]
    names = [[file.name for file in version.files] for version in (*kept.edits, kept)]
    assert names == [["old.png"], ["old.png"], ["new.png"]]


async def test_permissions_are_enforced_and_shown_to_the_bot(standin, club, refused):
    first = await club.here.send("first")
    for permission, code, attempt in [
        ("view_channel", 50001, lambda: club.here.send("x")),
        ("send_messages", 50013, lambda: club.here.send("x")),
        ("attach_files", 50013, lambda: club.here.send(file=png())),
        ("read_message_history", 160002, lambda: first.reply("x")),
        ("create_public_threads", 50013, lambda: first.create_thread(name="x")),
    ]:
        for place, event in [
            (club.channel, "guild_channel_update"),
            (club.guild, "guild_role_update"),
        ]:
            update = club.bot.next(event)
            standin.set_permissions(place, **{permission: False})
            await update
            assert not getattr(club.here.permissions_for(club.here.guild.me), permission)
            with refused(code):
                await attempt()
            update = club.bot.next(event)
            standin.set_permissions(place, **{permission: True if place is club.guild else None})
            await update
        await attempt()
    assert standin.violations == []


async def test_an_archived_thread_refuses_edits_and_reopens_unless_locked(standin, club, refused):
    seen = await club.here.create_thread(name="game", type=discord.ChannelType.public_thread)
    (thread,) = club.channel.threads
    message = await seen.send("board")
    standin.archive(thread)
    with refused(50083):
        await message.edit(content="new")
    await seen.send("again")
    assert not thread.archived
    await seen.edit(archived=True)
    assert thread.archived
    standin.archive(thread, locked=True)
    with refused(160005):
        await seen.send("locked")
    standin.unarchive(thread)
    standin.set_permissions(club.channel, send_messages_in_threads=False)
    with refused(50013):
        await seen.send("forbidden")
    assert standin.violations == []


async def test_what_is_deleted_is_unknown(standin, club, refused):
    message = await club.here.send("board")
    thread = await message.create_thread(name="game")
    with refused(160004):
        await message.create_thread(name="twice")
    standin.delete_message(club.channel.messages[0])
    with refused(10008):
        await message.edit(content="new")
    deletion = club.bot.next("guild_channel_delete")
    standin.delete_channel(club.channel)
    await deletion
    with refused(10003):
        await club.bot.fetch_channel(thread.id)
    assert list(standin.refusals)[1:] == [("edit", 10008), ("get_channel", 10003)]


async def test_a_dm_reaches_only_those_who_accept_them(standin, club, refused):
    user = await club.bot.fetch_user(club.alice.id)
    await user.send("your turn")
    assert standin.dm(club.alice).messages[0].content == "your turn"
    club.alice.accepts_dms = False
    with refused(50007):
        await user.send("again")


async def test_a_429_is_retried_and_a_503_is_not(standin, club):
    limit = standin.fail("send", 429, times=2, retry_after=0.001)
    elsewhere = standin.fail("*", 502, channel=standin.channel(club.guild))
    await club.here.send("through")
    standin.fail("send", 503)
    with pytest.raises(discord.DiscordServerError):
        await club.here.send("lost")
    assert (limit.hits, elsewhere.hits, len(club.channel.messages)) == (2, 0, 1)


@pytest.mark.parametrize("after", [False, True])
async def test_a_nonce_makes_a_dropped_send_safe_to_repeat(standin, club, after):
    standin.fail("send", "drop", after=after)
    with pytest.raises(aiohttp.ClientConnectionError):
        await club.here.send("board", nonce="turn-1")
    assert len(club.channel.messages) == after
    await club.here.send("board", nonce="turn-1")
    assert len(club.channel.messages) == 1


async def test_a_delay_past_the_deadline_is_not_the_bots_fault(standin, club, refused):
    held = standin.delay("callback", math.inf)
    sent, seen = await club.slash()
    responding = asyncio.create_task(seen.response.send_message("held up"))
    await standin.until(lambda: held.hits)
    standin._miss_deadline(sent, standin.gateway.connection)
    held.release()
    with refused(10062):
        await responding
    assert standin.violations == []


async def test_without_history_only_recent_messages_and_no_bytes_are_kept(standin, club):
    standin.history = False
    for _ in range(12):
        await club.here.send(file=png())
    file = club.channel.messages[-1].files[0]
    assert (file.data, file.size, standin.files) == (None, 3, {})
    assert len(standin.messages) == len(standin.nonces) == len(club.channel.messages) == 10


async def test_breaches_and_unknown_routes_are_violations(standin, club, refused):
    with refused(50035):
        await club.here.send("x" * 2001)
    with refused(50006):
        await club.here.send(" ")
    with refused(0):
        await club.here.invites()
    assert (len(standin.violations), club.channel.messages) == (3, [])


async def test_a_body_that_the_openapi_description_forbids_is_a_violation(standin, club, refused):
    if not standin.validates:
        pytest.skip("Discord's OpenAPI description is not beside this clone")
    route = discord.http.Route("POST", f"/channels/{club.channel.id}/messages")
    with refused(50035):
        await club.bot.http.request(route, json={"content": "x", "tts": "yes"})
    assert "OpenAPI, tts" in standin.violations[0]


async def test_messages_are_listed_only_with_read_message_history(standin, club, refused):
    async def listed(**query):
        page = await club.bot.http.logs_from(club.channel.id, **query)
        assert not any("nonce" in message for message in page)
        return "".join(message["content"] for message in page)

    sent = [await club.here.send(text, nonce=text) for text in "abcde"]
    await sent[2].delete()
    _, seen = await club.slash()
    await seen.response.send_message("private", ephemeral=True)
    assert await listed(limit=3) == "edb"
    assert await listed(limit=2, after=sent[0].id) == "db"
    assert await listed(limit=9, before=sent[3].id) == "ba"
    assert [message.content async for message in club.here.history(after=sent[1])] == ["d", "e"]
    with refused(50035):
        await listed(limit=101)
    standin.set_permissions(club.channel, read_message_history=False)
    assert await listed(limit=3) == ""


async def test_a_guild_with_limited_uploads_takes_only_text(standin, club, refused):
    club.guild.uploads_limited = True
    _, seen = await club.slash()
    for send in (seen.response.send_message, seen.followup.send, club.here.send):
        with refused(400001):
            await send("picture", file=png())
        await send("text")
    assert [message.content for message in club.channel.messages] == ["text"] * 3
    assert standin.violations == []


async def test_the_limit_on_old_edits_is_a_429_with_a_code(standin, club, refused):
    message = await club.here.send("board")
    standin.fail("edit", 30046, times=6, retry_after=0.001)
    with refused(30046):
        await message.edit(content="lost")
    await message.edit(content="retried")
    assert (standin.requests["edit"], club.channel.messages[0].content) == (7, "retried")
