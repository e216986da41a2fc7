"""The faults of other doors, looked for through OpenSSH."""

import pytest

from tests.support.links import until
from tests.support.ssh import PASSWORD


@pytest.fixture
async def at_a_bet(remembered):
    await remembered.no_delay()
    await remembered.open("underover", "Your bet")
    return remembered


async def test_leaving_does_not_undo_a_loss(ssh, hall, at_a_bet, key):
    hall.dice.line_up("65")
    await at_a_bet.bet(400, "u", r"You lose \$400")
    at_a_bet.child.process.kill()
    await until(lambda: not hall.query("SELECT * FROM calls"))
    await (await ssh.openssh(key=key)).see(r"\$600")


async def test_a_dropped_turn_is_as_it_was(ssh, hall, remembered, key):
    await remembered.no_delay()
    await remembered.open("yahtsee")
    await remembered.start_turn("Roll which dice")
    await remembered.type("12\r")
    await remembered.settle("Roll which dice")
    table = remembered.lines[2:19]
    remembered.child.cut()
    await until(lambda: not hall.query("SELECT * FROM calls"))
    again = await ssh.openssh(key=key)
    await again.see("Pick a game")
    await again.open("yahtsee")
    await again.settle("Roll which dice")
    assert again.lines[2:19] == table


async def test_two_logins_share_one_purse(hall, at_a_bet):
    hall.dice.line_up("65")
    await at_a_bet.bet(300, "u", r"You lose \$300")
    newer = await hall.dial()
    await newer.sign_in()
    await newer.see(r"\$700")
    await at_a_bet.see("called again from somewhere else")
    assert await at_a_bet.child.status() == 0


async def test_odd_bets_roll_nothing(hall, at_a_bet):
    for odd in ("-50", "0", "501", "nan", "2.5", "1e2", "1_0", "²", "9" * 5000):
        await at_a_bet.type(f"{odd} u\r\x0c")
        await at_a_bet.settle("Your bet")
    assert await hall.bankroll() == 1000
    await at_a_bet.bet("$25", "u", r"You (win|lose) \$25")


@pytest.mark.parametrize("enter", [["\r\n"], ["\r\0"], ["\n"], ["\r", "\n"]])
async def test_one_enter_with_stray_replies_and_a_backspace(hall, at_a_bet, enter):
    hall.dice.line_up("65")
    await at_a_bet.type("\x7f59\x7f\x1b[24;80R0 u")
    await at_a_bet.type(enter[0], r"You lose \$50")
    at_a_bet.send("".join(enter[1:]))
    await at_a_bet.type("\x0c")
    await at_a_bet.settle("Your bet")
    assert await hall.bankroll() == 950


async def test_control_c_only_asks(at_a_bet):
    await at_a_bet.type("\x03", "Leave the hall")


@pytest.mark.parametrize("name", ["|04Zed", "@HANGUP@", "<b>Zed", "=1+1"])
async def test_a_user_name_is_never_shown_or_logged(ssh, caplog, name):
    caplog.set_level("INFO", "door")
    caller = await ssh.syncterm(name, PASSWORD)
    await caller.see("Press Enter")
    await caller.type("\rguest\r", "Pick a game")
    assert name.encode() not in caller.raw and name not in caplog.text


@pytest.mark.parametrize(
    ("terminal", "details", "corner"),
    [
        ("pcansi", {"answers": False, "wraps_at_once": True}, b"\xc9"),
        ("xterm", {"charset": "utf-8"}, "╔".encode()),
        ("vt100", {"answers": False}, b"+"),
    ],
)
async def test_the_character_set_and_the_top_row(ssh, account, terminal, details, corner):
    caller = await ssh.syncterm("Pip", PASSWORD, terminal=terminal, **details)
    await caller.settle("Pick a game")
    await caller.type("ok", "No key is remembered")
    assert corner in caller.raw and "Pip" in caller.lines[0] and not caller.screen.scrolls
