import time

import pytest

from door.base.errors import TurnedAway
from door.core.admission import gate
from door.features.moderation import service
from door.features.scores.store import high_scores


@pytest.fixture
def start_time():
    return time.time()  # the sysop's commands go by the real clock


async def parting_words(caller):
    await caller.dropped()
    return " ".join(caller.text.split())


async def test_a_kicked_caller_is_told_why_and_may_return(hall, pip):
    assert hall.sysop.ok("kick", "pip", "calm", "down") == "Pip is kicked off. Reason: calm down.\n"
    assert "ended your call. Reason: calm down." in await parting_words(pip)
    assert "Pip is not on" in hall.sysop.run("kick", "Pip").err
    await hall.call()


async def test_a_ban_tells_its_reason_and_term_and_ends_by_itself(hall, pip):
    report = hall.sysop.ok("ban", "Pip", "spam", "--for", "2 hours")
    told = f"closed the hall to you {report.removeprefix('Pip is banned ').strip()}"
    assert "until 20" in told and told.endswith("Reason: spam.")
    assert told in await parting_words(pip)
    hall.clock.advance(seconds=7100)
    assert told in await parting_words(await hall.rlogin())
    assert "spam" in hall.sysop.ok("bans")
    assert await hall.store.read(high_scores.richest, 5) == []
    hall.clock.advance(seconds=200)
    await hall.store.catch_up()
    assert len(await hall.store.read(high_scores.richest, 5)) == 1
    await hall.call()


async def test_an_address_ban_ends_and_refuses_every_kind_of_call(hall, pip):
    at_the_door = await hall.dial()
    await at_the_door.see("Press Enter")
    hall.sysop.ok("ban-address", "192.0.2.0/24")
    hall.sysop.ok("broadcast", "still here")
    await at_the_door.see("still here")
    hall.sysop.ok("ban-address", "127.0.0.9/24", "floods")
    for caller in (pip, at_the_door, await hall.dial(), await hall.rlogin("Zed")):
        assert "to your address. Reason: floods." in await parting_words(caller)
    assert await hall.player("Zed") is None
    assert "There is one on 127.0.0.0/24" in hall.sysop.run("unban-address", "127.0.0.1").err
    hall.sysop.ok("unban-address", "127.0.0.0/24")
    await hall.call()


@pytest.mark.parametrize(
    ("banned", "inside", "outside"),
    [
        ("192.0.2.7", "::ffff:192.0.2.7", "192.0.2.8"),
        ("192.0.2.0/24", "2002:c000:207::1", "c000:207::1"),
        ("::ffff:192.0.2.0/120", "192.0.2.255", "192.0.3.0"),
        ("2002:c000:207::1", "192.0.2.7", ""),
        ("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"),
        ("2001:db8::/48", "2001:db8:0:9::1", "32.1.13.184"),
    ],
)
async def test_what_an_address_ban_covers_until_its_term_ends(hall, banned, inside, outside):
    await hall.store.write(service.ban_address, banned, "", "1d")
    await hall.store.read(gate.require, outside)
    with pytest.raises(TurnedAway):
        await hall.store.read(gate.require, inside)
    hall.clock.advance(1)
    await hall.store.read(gate.require, inside)


@pytest.mark.parametrize(("old", "kept"), [("Pip", "Zed"), ("Zed", "Pip")])
async def test_a_merge_keeps_the_longer_ban(hall, old, kept):
    for name in (old, kept):
        await hall.tables.caller(name)
    hall.sysop.ok("ban", "Pip", "brief", "--for", "1h")
    hall.sysop.ok("ban", "Zed", "lasting")
    hall.sysop.ok("merge", old, kept, "--yes")
    assert hall.sysop.ok("bans").split()[4:] == [kept, "player", "never", "lasting"]


@pytest.mark.parametrize(
    "command",
    [
        *(("ban", "Pip", "--for", term) for term in ("", "7", "0d", "-1d", "1.5h", "99y", "2 x")),
        *(("ban-address", bad) for bad in ("", "Pip", "1.2.3", "1.2.3.4/33", "0.0.0.0/0", "::/0")),
        *(("ban", "192.0.2.7"), ("ban", "Pip", "x" * 201), ("kick", "Nobody")),
        *(("ban", "Pip", "7d"), ("ban", "Pip", "for", "2", "weeks")),
        *(("ban", "Pip", "Varga"), ("kick", "pip", "varga", "is", "rude")),
        *(("unban-address", "192.0.2.7"), ("chat", "Nobody"), ("chat", "-n", "0")),
        *(("broadcast",), ("broadcast", " \x07"), ("broadcast", "x" * 201), ("motd", "")),
        *(("motd", "hi", "--clear"), ("guests", "maybe"), ("close", "guests")),
    ],
    ids=lambda command: " ".join(command)[:30],
)
async def test_a_mistake_gets_one_line_and_changes_nothing(hall, command):
    await hall.tables.caller("Pip")
    await hall.tables.caller("Pip Varga")
    before = hall.contents()
    outcome = hall.sysop.run(*command)
    complaints = [line for line in outcome.err.splitlines() if not line.startswith("Reading")]
    assert (outcome.status, outcome.out, len(complaints)) == (2, "", 1)
    assert hall.contents() == before
