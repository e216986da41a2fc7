"""What is offered is what is accepted: at every question of every game, and on every screen."""

import random
import re

import pytest

from door.tables.question import BEGIN, Question
from door.ui.canvas import Canvas, Look
from door.ui.cells import unpacked
from door.ui.colours import CYAN
from door.ui.prompt import offer_of
from door.ui.terminal_console import TerminalConsole
from engine.games import GAMES
from engine.record import new_record
from engine.round import Round, restore
from tests.support.every_game import every_game, positions
from tests.support.hall import open_hall
from tests.support.questions import question_in
from tests.support.tour import step, tour

pytestmark = pytest.mark.usefixtures("pig")


def offered(question, least):
    """What a caller could send on the strength of each choice, as its question would read it."""
    prompt = question.prompt
    yield from (keys for keys, _ in prompt.picks)
    yield from (f"{dice} {bid.face}" for bid in prompt.bids for dice in (bid.least, bid.most))
    # Where whole picks or bids are listed, these choices only show how one is typed.
    examples = ("note", "type") if prompt.picks or prompt.bids else ()
    for choice in prompt.choices:
        if choice.how == "type" and choice.on == "spots":
            yield f"{least} {choice.key}"
        elif choice.how not in examples:
            yield choice.answer


def require_all_accepted(played, question, bankroll, depth=3):
    for text in offered(question, played.game.terms.limits[0]):
        answer = question.read(text)
        if isinstance(answer, Question):
            if depth:
                require_all_accepted(played, answer, bankroll, depth - 1)
            continue
        after = restore(played.record())
        for move in filter(
            lambda move: move != BEGIN, [answer] if isinstance(answer, str) else answer
        ):
            after.move(move)
        assert after.game.staked - played.game.staked <= bankroll, text


@pytest.mark.parametrize("bankroll", [0, 7, 1000])
@every_game
def test_every_choice_makes_a_legal_move_that_can_be_paid_for(game, bankroll):
    rng, last_bets = random.Random(game), ()
    for limits in [(1, 500), (1, 500), (5, 20), (100, 100)] * 2:
        for played in positions(game, rng, limits=limits):
            usable = [bet for bet in last_bets if limits[0] <= int(bet.split()[1])]
            require_all_accepted(
                played, question_in(played, bankroll, tuple(usable)), bankroll, depth=2
            )
        last_bets = [move for move in played.moves[:1] if move.startswith("bet")]


@every_game
def test_the_legend_always_fits(game):
    for played in positions(game, random.Random(game)):
        legend = offer_of(question_in(played).prompt).legend
        assert sum(len(f"{name} {does}  ") for name, does in legend) <= 79


async def test_on_every_screen_a_lit_key_is_one_that_the_prompt_offers(hall, pip, monkeypatch):
    pages, show = [], TerminalConsole.show
    monkeypatch.setattr(
        TerminalConsole, "show", lambda self, page: (pages.append(page), show(self, page))
    )
    await tour(hall, pip, lambda name: None)
    seen = 0
    for page in (page for page in pages if page.prompt):
        keys = {choice.key for choice in page.prompt.choices}
        for part in (part for part in page.parts if part.target):
            lit = offer_of(page.prompt).lit.get(part.target, frozenset())
            part.draw(canvas := Canvas(Look(page.felt, mono=False, charset="utf-8"), lit))
            cyan = "".join(
                cell[0]
                for strip in canvas.strips
                for cell in unpacked(strip.cells)
                if cell[1] == CYAN
            )
            assert set(re.sub("roll|keep", "", cyan).lower()) <= keys | {" "}, page.title
            seen += len(cyan)
    assert seen > 200


def is_lit(caller, pattern):
    found = (re.search(pattern, line) for line in caller.lines)
    y, x = next((y, match.start()) for y, match in enumerate(found) if match)
    return caller.screen.buffer[y][x].fg == "cyan"


async def test_a_yahtsee_key_is_cyan_exactly_when_it_scores(hall, pip):
    hall.dice.line_up("12433 66562")
    await step(pip, "y ", "Roll which")
    assert is_lit(pip, "S Small straight") and is_lit(pip, "E 3 of a kind")
    await step(pip, "1", "Roll which.* 1")
    assert not is_lit(pip, "S Small straight")
    await pip.type("\bS\r", "You score 30 in Small straight")
    await step(pip, " 0", "Choice")
    assert is_lit(pip, "E 3 of a kind") and not is_lit(pip, "S Small straight")


async def test_a_refusal_stays_at_its_prompt(hall, pip):
    zed = await hall.call("Zed")
    await zed.challenge("liar", 5, "Pip")
    hall.dice.line_up("61 12246 33344")
    await pip.accept("Waiting")
    await zed.asked("dice do")
    await zed.type("y\r+\r")
    await pip.asked("Your claim")
    await step(pip, "r\r", "Roll which")
    assert "unmatched" not in pip.lines[22]
    await pip.type("u\r", "Every die is matched")
    await pip.settle("Roll which")


async def test_craps_teaches_a_line_that_is_open(hall, pip):
    hall.dice.line_up("44")
    await step(pip, "510 1\r\r", "Another bet")
    example = re.match(r" (\d+ \d) is", pip.lines[22])[1]
    await pip.type(f"{example}\r", r"\$35 staked")


async def test_the_menu_lights_only_what_can_be_played(tmp_path):
    closed = [game for game in GAMES if game not in ("craps", "big6")]
    async with open_hall(tmp_path, f"[hall]\nclosed_games = {closed}") as hall:
        pip = await hall.call()
        assert pip.lines[22].startswith(" 5 8 play") and is_lit(pip, "5 +Craps")
        assert not is_lit(pip, "- +Chuck") and not is_lit(pip, "D +Daily")
        await pip.type("/plain\r/demo\r", "The computer plays Craps")


@pytest.mark.parametrize("settings", ["money.way_back = 0"])
async def test_with_no_money_it_says_what_is_free_and_when_more_comes(hall, pip):
    await hall.set_bankroll("Pip", 275)
    hall.dice.line_up("11")
    free = "Liar, Poker, High, Yahtsee, Dudo, Farkle, Pig"
    await pip.type("0275 7\r", rf"Free: {free}\. Tomorrow brings you \$100")
    assert "again" not in pip.lines[22]


@pytest.mark.parametrize(
    ("game", "typed"), [("liar", "you claim first"), ("fourfivesix", "you throw second")]
)
def test_the_prompt_says_when_a_raise_takes_the_worse_seat(game, typed):
    label = question_in(Round(new_record(game)), worse_seat_above=25).prompt.label
    assert f"over $25, {typed}" in label
