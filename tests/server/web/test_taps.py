"""Actions on the page's socket, and what the page is sent."""

import pytest

from tests.support.caller import DOWN, F5, F7


async def test_a_double_tap_makes_one_move(hall, tab):
    await tab.sit_at("underover", "Your bet")
    hall.dice.line_up("65 65")
    turn = tab.turn
    for _ in range(2):
        await tab.send("25 u\r", turn)
    await tab.see(r"You lose \$25")
    await tab.see("Your bet")  # the page again, in reply to the second
    assert tab.turn > turn
    assert await hall.bankroll() == 975


async def test_the_same_question_asked_again_is_a_new_turn(hall, tab):
    await tab.sit_at("underover", "Your bet")
    hall.dice.line_up("65 65 65")
    await tab.tap("25 u\r", "You lose")
    prompt = tab.page["prompt"]
    turn = tab.turn
    await tab.tap("\r", "You lose")
    assert tab.page["prompt"] == prompt
    await tab.send("\r", turn)
    await tab.see()
    assert await hall.bankroll() == 950


async def test_a_turn_from_before_a_reload_is_stale(hall, visitor, tab):
    await tab.sit_at("underover", "Your bet")
    again = await visitor.open("Your bet")
    for turn in range(tab.turn - 9, tab.turn + 9):
        await again.send("25 u\r", turn)
        await again.see("Your bet")
    assert hall.query("SELECT * FROM rounds") == []


async def test_a_tap_during_an_animation_only_skips_it(hall, tab):
    await tab.tap(DOWN * 8, r"1\.5 seconds")
    await tab.sit_at("underover", "Your bet")
    hall.dice.line_up("65")
    await tab.send("25 u\r", tab.turn)
    assert (await tab.next("page"))["page"]["prompt"] is None
    await tab.socket.send_json({"type": "act", "action": "again", "turn": tab.turn})
    await tab.see("You lose")
    assert await hall.bankroll() == 975
    assert tab.latest["sound"]["notes"][0] == [pytest.approx(932.3), pytest.approx(0.09375)]


@pytest.mark.parametrize("odd", ["-50", "0", "501", "nan", "2.5", "1e2", "1_0", "²", "9" * 4000])
async def test_an_odd_bet_gets_a_reason_and_rolls_nothing(hall, tab, odd):
    await tab.sit_at("underover", "Your bet")
    await tab.tap(f"{odd} u\r", "Your bet")
    assert tab.parts("Message")[0]["is_warning"]
    assert hall.query("SELECT * FROM rounds") == []


@pytest.mark.parametrize("typed", ["$25 u\r", " 25 u \r", "25\tu\n\r", "２５ u\r"])
async def test_a_bet_may_be_spelt_loosely_and_counts_once(hall, tab, typed):
    await tab.sit_at("underover", "Your bet")
    hall.dice.line_up("65")
    await tab.tap(typed, "You lose")
    assert await hall.bankroll() == 975


async def test_big_money_is_kept(hall, visitor):
    await visitor.form("/sign-up")
    await hall.set_bankroll("Pip", 2_147_483_600)
    tab = await visitor.open("Pick a game")
    await tab.sit_at("underover", "Your bet")
    hall.dice.line_up("12")
    await tab.tap("100 u\r", "You win")
    assert tab.bankroll == 2_147_483_700
    assert "$2,147,483,700" in await (await visitor.get("/scores")).text()


async def test_a_browser_is_offered_nothing_that_only_a_terminal_has(tab):
    await tab.sit_at("options", "Change which")
    offered = {choice["key"] for choice in tab.page["prompt"]["choices"]}
    assert "s" in offered
    assert not offered & set("cmpn")
    assert "terminal" not in tab.text
    await tab.tap("/plain\r", "no such command")
    await tab.tap(F5, "rules")
    while "rules" in tab.page["title"]:
        assert "cp437" not in tab.text
        await tab.tap("\r")


async def test_quitting_says_so(hall, tab):
    assert "web" in hall.sysop.ok("who")
    await tab.send(F7)
    assert await tab.bye() == {"type": "bye", "words": "", "why": "quit", "reconnect": False}
    assert tab.page["title"] == "Goodbye"


@pytest.mark.parametrize("settings", ["time = { idle_seconds = 2, idle_warning_seconds = 1 }"])
async def test_an_idle_page_is_warned_and_pings_do_not_keep_it(visitor, tab):
    await tab.sit_at("underover", "Still there")
    await tab.socket.send_json({"type": "ping"})
    bye = await tab.bye()
    assert "pong" in tab.latest
    assert ("idle" in bye["words"], bye["reconnect"]) == (True, False)
    await visitor.open("Your bet")


@pytest.mark.parametrize("settings", ["time = { idle_seconds = 4, idle_warning_seconds = 2 }"])
@pytest.mark.parametrize(
    ("action", "by_key", "bankroll"),
    [("draft", False, 1025), ("again", True, 1025), ("again", False, 1050)],
)
async def test_at_the_idle_warning_a_key_only_keeps_the_call_and_a_tap_counts(
    hall, tab, action, by_key, bankroll
):
    hall.dice.line_up("11 11")
    await tab.tap("025 u\r", "Still there")
    act = {"type": "act", "action": action, "turn": tab.turn, "by_key": by_key}
    await tab.socket.send_json(act)
    await tab.see()
    assert not any("Still there" in part["text"] for part in tab.parts("Message"))
    assert await hall.bankroll() == bankroll


@pytest.mark.parametrize("settings", ["time = { idle_seconds = 8, idle_warning_seconds = 4 }"])
async def test_a_bet_that_is_typed_at_the_idle_warning_only_keeps_the_call(hall, tab):
    await tab.tap("0", "Still there")
    for action, args in (("draft", []), ("draft", []), ("send", ["25 u"])):
        act = {"type": "act", "action": action, "args": args, "turn": tab.turn, "by_key": True}
        await tab.socket.send_json(act)
    while tab.latest["page"]["obeyed"] < 10:
        await tab.see()
    assert hall.query("SELECT * FROM rounds") == []
