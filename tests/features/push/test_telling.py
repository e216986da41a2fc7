"""Who is told of what, and when."""

import asyncio

import pytest

from door.core.accounts.calls import ActiveCall
from door.core.rounds import offers
from door.core.rounds.offers import Terms
from door.features.invitations.service import invite
from door.features.push.service import MOST_CHALLENGERS
from tests.support import parties
from tests.support.hall import InProcessHall
from tests.support.live import DEAL, ask_for_clock, play_dice21
from tests.support.skill.cup import MONDAY, Cup, worst_move
from tests.support.web.visitor import visitors


async def leave_zed_to_move(hall, game="dice21", faces=DEAL, best_of=1):
    """Returns Zed's table. Pip has accepted at a terminal, and gone."""
    zed, pip = await hall.tables.caller("Zed"), await hall.tables.caller("Pip")
    hall.dice.line_up(faces)
    round_id = await hall.tables.sit_down(zed, pip, game, best_of=best_of)
    await hall.tables.hang_up(pip)
    return await hall.tables.seat(zed, round_id)


async def answer_as(tab, *, hidden):
    while await tab.next("are-you-there"):
        await tab.socket.send_json({"type": "ping", "hidden": hidden})


async def test_a_challenge_names_who_and_what(inbox, challenge):
    table = await challenge("<b>Zed", "liar", 25, best_of=3)
    assert await inbox.next() == {
        "title": "<b>Zed challenges you",
        "body": "Liar Dice, best of 3, for $25.",
        "address": f"rounds/{table.row.id}",
        "is_quiet": False,
    }
    assert inbox.claims["sub"] == "https://127.0.0.1" and inbox.headers["Urgency"] == "high"


async def test_a_turn_is_told_once_and_the_moves_before_it_not_at_all(hall, inbox, lull):
    zed = await leave_zed_to_move(hall, faces="61 2")
    for _ in range(3):
        hall.dice.line_up("2")
        await zed.play("roll")
        await lull()
    assert inbox.posts == 0
    await zed.play("stand")
    await asyncio.sleep(120)
    assert inbox.titles == ["Your move against Zed"]


async def test_no_dice_are_told(hall, inbox):
    zed = await leave_zed_to_move(hall, "liar", "61 46461 33452")
    await zed.play("stand")
    await zed.play("claim 22345")
    notice = await inbox.next()
    assert (notice["title"], notice["body"]) == ("Your move against Zed", "Liar Dice, for $40.")


async def test_each_turn_is_told_and_so_is_the_next_round_of_a_match(hall, inbox, lull):
    zed = await leave_zed_to_move(hall, best_of=3)
    await zed.play("stand")
    assert (await inbox.next())["address"] == "rounds/1"
    pip = await hall.tables.caller("Pip")
    hall.dice.line_up(DEAL)
    await (await hall.tables.seat(pip, 1)).play("stand")
    await hall.tables.hang_up(pip)
    await lull()
    await (await hall.tables.seat(zed.caller, 2)).play("stand")
    assert (await inbox.next())["address"] == "rounds/2"
    assert inbox.posts == 2


async def test_a_running_clock_is_mentioned(hall, inbox):
    zed, pip = await hall.tables.caller("Zed"), await hall.tables.caller("Pip")
    hall.dice.line_up(DEAL)
    round_id = await hall.tables.sit_down(zed, pip, "dice21")
    for caller in (zed, pip):
        await ask_for_clock(hall, caller, round_id)
    await hall.tables.hang_up(pip)
    await (await hall.tables.seat(zed, round_id)).play("stand")
    assert "The clock is running" in (await inbox.next())["body"]


async def test_each_browser_is_told_and_no_other_players(service, visit, inbox, challenge, lull):
    tablet, stranger = visit(), visit()
    await tablet.form("/sign-in")
    await stranger.form("/sign-up", "Ida")
    second, others = await service.subscribe(tablet), await service.subscribe(stranger)
    await challenge()
    await lull()
    assert (inbox.posts, second.posts, others.posts) == (1, 1, 0)


async def test_a_whole_match_at_a_terminal_and_leaving_in_turn_tell_nothing(hall, inbox, lull):
    zed, pip = await hall.tables.caller("Zed"), await hall.tables.caller("Pip")
    hall.dice.line_up(DEAL)
    match = await hall.tables.sit_down(zed, pip, "dice21", best_of=3)
    await play_dice21(hall, (zed, pip), match, winner=0)
    await (await hall.tables.seat(zed, match + 1)).play("stand")
    await hall.tables.hang_up(pip)
    await lull()
    assert inbox.posts == 0


@pytest.mark.parametrize(("page", "told"), [("in view", 0), ("hidden", 1), ("asleep", 1)])
async def test_an_open_page_is_away_unless_it_is_in_view(phone, inbox, challenge, lull, page, told):
    tab = await phone.open("Pick a game")
    answering = asyncio.create_task(answer_as(tab, hidden=page == "hidden"))
    if page == "asleep":
        answering.cancel()
    await challenge()
    await lull()
    assert inbox.posts == told
    answering.cancel()
    await tab.close()
    await lull()
    assert inbox.posts == told


async def test_a_page_in_view_that_has_no_subscription_counts(visit, inbox, challenge, lull):
    await (desktop := visit()).form("/sign-in")
    answering = asyncio.create_task(answer_as(await desktop.open("Pick a game"), hidden=False))
    await challenge()
    await lull()
    answering.cancel()
    assert inbox.posts == 0


async def test_a_guests_page_is_not_taken_for_the_players(visit, inbox, challenge):
    tab = await visit().come_in(name="")  # who is player 1 of the guests' store
    answering = asyncio.create_task(answer_as(tab, hidden=False))
    await challenge()
    await inbox.next()
    answering.cancel()


async def test_leaving_part_way_through_a_turn_tells_nothing_more(hall, phone, inbox, lull):
    zed = await leave_zed_to_move(hall, faces=f"{DEAL} 665")
    await zed.play("stand")
    await inbox.next()
    tab = await phone.open("Pick a game")
    await tab.sit_at("lobby")
    await tab.tap("1", "Roll or stand")
    hall.dice.line_up("1")
    await tab.tap("r", "making 18")
    await tab.close()
    await lull()
    assert inbox.posts == 1


async def test_nothing_is_told_that_is_over_by_the_time_it_would_go(
    hall, phone, inbox, challenge, lull
):
    await phone.open("Pick a game")  # asleep, so that the server waits for its answer
    withdrawn, voided = await challenge(), await challenge("Ida")
    await asyncio.sleep(2.5)
    await withdrawn.call_off()
    hall.query("UPDATE rounds SET state = 'void', turn = NULL WHERE id = ?", voided.row.id)
    await lull()
    assert inbox.posts == 0


async def test_a_challenger_is_told_of_once_until_the_player_has_been_back(
    hall, inbox, challenge, lull
):
    for _ in range(4):
        table = await challenge()
        await lull()
        await table.call_off()
        hall.clock.advance(seconds=4 * 3600)
    assert inbox.posts == 1
    await hall.tables.hang_up(await hall.tables.caller("Pip"))
    await challenge()
    await lull()
    assert inbox.posts == 2


async def test_many_names_do_not_help_a_nuisance(inbox, challenge, lull):
    for letter in "ABCDEFG":
        table = await challenge(f"Zed {letter}")
        await lull()
        await table.call_off()
    assert inbox.posts == MOST_CHALLENGERS


async def test_a_banned_player_is_told_nothing(hall, inbox, lull):
    zed = await leave_zed_to_move(hall)
    hall.query("UPDATE players SET banned = 1 WHERE name = 'Pip'")
    await zed.play("stand")
    await lull()
    assert inbox.posts == 0


@pytest.mark.parametrize(("days", "told"), [(0.5, 1), (6, 0)])
async def test_a_server_that_was_down_sends_one_notice_or_none(
    hall, inbox, challenge, lull, days, told
):
    await hall.close()
    later = InProcessHall(hall.folder, clock=hall.clock)
    try:
        for name in ("Ada", "Bram", "Cleo"):
            caller = await later.tables.caller(name)
            await later.tables.offer(caller, ActiveCall(await later.player("Pip"), 0))
        later.clock.advance(days)
        await later.serve_web()
        await lull()
    finally:
        await later.close()
    assert inbox.posts == told
    assert all(each["body"].endswith("2 more things wait for you.") for each in inbox.notices)


@pytest.mark.parametrize("start_time", [MONDAY])
async def test_a_cup_card_is_told_quietly_at_the_draw_and_after_a_win(hall, inbox, lull):
    cup = Cup(hall)
    await cup.draw("Pip", *"ABCDEFG")
    notice = await inbox.next()
    assert (notice["address"], notice["is_quiet"]) == ("cup", True)
    assert "quarter-final" in notice["body"]
    rival = await cup.name_at((await cup.card("Pip")).at.slot ^ 1)
    await cup.play("Pip")
    await lull()
    assert inbox.posts == 1
    await cup.play(rival, worst_move)
    assert "semi-final" in (await inbox.next())["body"]


@pytest.mark.parametrize("start_time", [MONDAY])
async def test_a_cup_card_that_is_dealt_before_their_eyes_is_not_told(hall, inbox, lull):
    await Cup(hall).enter("Pip")
    await lull()
    assert await Cup(hall).card("Pip") and inbox.posts == 0


async def test_a_page_at_another_server_is_left_to_that_one(hall, phone, inbox, challenge, lull):
    other = InProcessHall(hall.folder, clock=hall.clock)
    try:
        async with visitors(await other.serve_web()) as visit:
            tab = await visit(phone.cookie).open("Pick a game")
            await challenge()
            await tab.next("are-you-there")
            await asyncio.sleep(1)
            await tab.socket.send_json({"type": "ping", "hidden": False})
            await lull()
    finally:
        await other.close()
    assert inbox.posts == 0


async def test_an_invitation_names_who_and_what_and_their_first_turn_is_told_too(hall, inbox, lull):
    zed, pip = await hall.tables.caller("Zed"), await hall.tables.caller("Pip")
    await hall.tables.sit_down(zed, pip, "barbudi", 0)
    await hall.tables.hang_up(pip)
    table = await parties.open_table(hall, zed, "dice21", 3, 5, public=False)
    await hall.store.write(invite, zed, table, pip.player, "")
    await parties.sit(hall, await hall.tables.caller("Ann"), table)
    notice = await inbox.next()
    assert (notice["title"], notice["body"]) == ("Zed invites you", "Dice 21 for $5, 1 seat left.")
    assert notice["address"] == f"invitations/{table}"

    hall.dice.line_up("611 2")
    await parties.sit(hall, pip := await hall.tables.caller("Pip"), table)
    await hall.tables.hang_up(pip)
    ann = await hall.tables.caller("Ann")
    for _ in range(2):
        await parties.move(hall, [zed, ann], table, "stand")
    assert (await inbox.next())["title"] == "Your move against Zed and 1 other"


async def test_each_whose_seat_is_kept_for_another_round_is_told(hall, service, visit, inbox):
    await (other := visit()).form("/sign-up", "Ann")
    inboxes = inbox, await service.subscribe(other)
    people = [await hall.tables.caller(name) for name in ("Zed", "Pip", "Ann")]
    row = await parties.play_out(hall, people, await parties.seated(hall, people, "high"))
    await hall.tables.hang_up(*people[1:])
    await hall.store.write(offers.play_again, people[0], row.party, Terms("poker"), hall.dice)
    for each in inboxes:
        assert (await each.next())["title"] == "Zed has kept you a seat"
