import re

from tests.support.tour import step


async def hinted(hall):
    return await hall.store.read(lambda tx: tx.value("SELECT count(unaided) FROM rounds"))


async def test_the_first_yahtsee_hint_asks_first(hall, pip):
    hall.dice.line_up("66562")
    await pip.open("yahtsee")
    await pip.start_turn()
    await step(pip, "?", "off the lists")
    await step(pip, "n", "Roll which")
    assert await hinted(hall) == 0
    await pip.type("?y", "Keep 6 6 6,")
    assert "35." in pip.text and "TOTAL" in pip.text and await hinted(hall) == 1
    hall.dice.line_up("61")
    await pip.type("g", "You roll 6 6 6 6 1")
    assert "Keep 6" not in pip.text and "G take" not in pip.text
    await pip.type("?", "Keep 6 6 6 6,")


async def test_a_hint_holds_nothing_up_and_goes_with_its_position(hall, pip):
    hall.dice.line_up("16 6662 664 1")
    await pip.open("dice21")
    await pip.bet(10)
    await pip.type("?", "Standing would")
    await pip.roll_again("You have 17")
    assert "Standing would" not in pip.text
    await pip.type("g", "does nothing here")


async def test_a_betting_table_shows_the_true_odds(hall, pip):
    await pip.open("craps")
    await pip.type("?", r"Pass +49% +\$1\.41")
    await pip.type("?", "Start with Pass")
    assert "49%" not in pip.text
    await pip.to_menu()
    await pip.open("high")
    await pip.type("/plain\r?", r"46% if you go\s+first\s+and\s+54%")


async def test_a_review_names_the_mistake_and_adds_up(hall, pip):
    hall.dice.line_up("16 6662 664")
    await pip.open("dice21")
    await pip.bet(10)
    await pip.stand()
    await pip.asked("Your bet")
    await pip.type("v", "On 16, you chose: stand")
    assert "Better: roll" in pip.text
    amounts = re.findall(r"([+-])\$([\d.]+)", pip.lines[8])
    par, luck, skill, result = (round(100 * float(sign + figure)) for sign, figure in amounts)
    assert (par + luck + skill, result) == (-1000, -1000) and skill < 0


async def test_the_record_counts_rounds_best_moves_and_faces(hall, pip):
    hall.dice.line_up("16 6662 664 444")
    await pip.open("dice21")
    await pip.bet(10)
    await pip.stand()
    await pip.to_menu()
    await pip.open("chuck")
    await pip.bet(5, on=4)
    await pip.to_menu()
    await pip.open("record", r"Dice 21 +1 +0 +1 +-\$10 +0%")
    assert re.search(r"Chuck-a-Luck +1 +1 +0 +\+\$15", pip.text)
    await pip.type("\r", "Your ratings")
    await pip.type("\r", "You: 7 dice +The house: 5 dice")


async def test_the_opponent_is_chosen_and_a_match_is_played_beside_the_card(hall, pip):
    await pip.open("liar")
    await pip.type("o", "Puddle sits down")
    await pip.bet(2, then=r"most you can bet here is \$1\.")
    hall.dice.line_up("66562 12345")
    await pip.to_menu()
    await pip.open("yahtsee")
    await pip.type("m")
    await pip.start_turn()
    await pip.score("x")
    await pip.settle("any key")
    await pip.see(r"Puddle scores 40 in Large straight")
    assert re.search(r"TOTAL +18 +40", pip.text)


async def test_the_records_graph_runs_from_the_oldest_bankroll_to_the_newest(hall, pip):
    hall.dice.line_up("444 111")
    await pip.open("chuck")
    for _ in range(2):
        await pip.bet(10, on=4)
    await pip.to_menu()
    await pip.type("/plain\r")
    await pip.open("record", "Press Enter")
    await pip.type("\r", r"From \$1,000 to \$1,020; at most \$1,030, at least \$1,000\.")
