"""How the page draws recorded screens, with the longest name and a ten-digit bankroll."""

import re

import pytest
import pytest_asyncio

from door.base.text import NAME_WIDTH
from tests.support.busy_hall import open_busy_hall
from tests.support.hall import open_hall
from tests.support.web.browser import DESKTOP, PHONE
from tests.support.web.recorded_pages import SETTINGS, Viewer, record_busy_pages, record_pages

pytestmark = pytest.mark.asyncio(loop_scope="session")

TABLES = ("liar", "poker", "high", "dice21", "craps", "big6", "underover", "yahtsee", "menu")
STICKING_OUT = """() => [...document.querySelectorAll("#stage :is(.felt, .top, .over, .side) *")]
    .filter(each => !each.closest(".unseen, .cube") && each.getClientRects().length)
    .filter(each => {
        const [box, wall] = [each, each.closest(".listing, .felt, main")]
            .map(element => element.getBoundingClientRect());
        return box.left < wall.left - 1 || box.right > wall.right + 1;
    })
    .map(each => each.outerHTML.slice(0, 60))"""
OUT_OF_SIGHT = """() => [...document.querySelectorAll("#stage button:enabled, .felt .dice")]
    .filter(each => {
        const {left, right, top, bottom} = each.getBoundingClientRect();
        return [top + 4, bottom - 4]
            .some(y => !each.contains(document.elementFromPoint((left + right) / 2, y)));
    })
    .map(each => each.ariaLabel ?? each.textContent)"""
SPLIT_WORDS = r"""() => [...document.querySelectorAll("#stage :is(td, td *, .name)")]
    .flatMap(each => [...each.childNodes].filter(node => node.nodeType === Node.TEXT_NODE))
    .flatMap(node => [...node.data.matchAll(/\b[A-Za-z]{2,11}\b/g)].filter(word => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }))
    .map(word => word[0])"""
TUMBLES = "document.getAnimations().filter(each => each.animationName === 'tumble')"


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def recording(tmp_path_factory):
    async with open_busy_hall(tmp_path_factory.mktemp("busy")) as hall:
        busy_pages = await record_busy_pages(hall)
    async with open_hall(tmp_path_factory.mktemp("look"), SETTINGS) as hall:
        pages = await record_pages(hall, "W" * NAME_WIDTH, bankroll=2_147_483_600)
        yield pages | busy_pages, await hall.serve_web()


@pytest.fixture
def pages(recording):
    return recording[0]


@pytest.fixture
def device():
    return PHONE


@pytest_asyncio.fixture(loop_scope="session")
async def viewer(chromium, recording, device):
    tab, errors = await chromium.new_page(**device, reduced_motion="reduce"), []
    tab.on("pageerror", errors.append)
    viewer = Viewer(tab)
    await viewer.open(recording[1])
    await viewer.come_in()
    yield viewer
    await tab.close()
    assert errors == []


async def faults_of(viewer, pages, script):
    found = {}
    for name, page in pages.items():
        await viewer.show(page)
        if faults := await viewer.tab.evaluate(script):
            found[name] = faults[:3]
    return found


async def test_every_drawing_is_on_some_recorded_screen(viewer, pages):
    drawn = await viewer.tab.evaluate(
        "import('./static/parts/kinds.js').then(kinds => Object.keys(kinds.DRAWINGS))"
    )
    recorded = {part["part"] for page in pages.values() for part in page["parts"]}
    assert recorded == {*drawn, "Controls"}


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_nothing_sticks_out_sideways(viewer, pages):
    assert await faults_of(viewer, pages, STICKING_OUT) == {}


async def test_a_phone_splits_no_ordinary_word_in_a_list(viewer, pages):
    busy = {name: page for name, page in pages.items() if name.startswith("busy-")}
    assert await faults_of(viewer, busy, SPLIT_WORDS) == {}


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_the_dice_and_all_there_is_to_tap_are_in_sight(viewer, pages):
    tables = {
        name: pages[name]
        for name in (*TABLES, "yahtsee-match", "craps-over", "liar-hint", "poker-hint")
    }
    assert await faults_of(viewer, tables, OUT_OF_SIGHT) == {}


@pytest.mark.parametrize("device", [{**PHONE, "viewport": {"width": 360, "height": 640}}])
async def test_craps_fits_a_short_phone(viewer, pages):
    craps = {name: pages[name] for name in ("craps-empty", "craps")}
    overflow = """[...document.querySelectorAll(".scene")]
        .map(each => each.scrollHeight - each.clientHeight).filter(Boolean)"""
    assert await faults_of(viewer, craps, overflow) == {}
    # A result's reason may push down the last two spots, which take no bet just then.
    assert await faults_of(viewer, {"over": pages["craps-over"]}, OUT_OF_SIGHT) == {}


@pytest.mark.parametrize("device", [{"viewport": {"width": 2560, "height": 1440}}])
async def test_a_large_desktop_has_the_table_in_the_middle(viewer, pages):
    await viewer.show(pages["craps"])
    felt = await viewer.tab.locator(".felt").bounding_box()
    assert felt["x"] > 200 and abs(2 * felt["x"] + felt["width"] - 2560) < 2


async def test_liars_ladder_marks_the_claim_and_the_hand(viewer, pages):
    await viewer.show(pages["liar"])
    (rungs,) = (part for part in pages["liar"]["parts"] if part["part"] == "Rungs")
    claimed = await viewer.tab.locator(".rungs [aria-current] span").text_content()
    held = await viewer.tab.locator(".rungs [data-held] span").text_content()
    assert (claimed, held) == (rungs["names"][rungs["claimed"]], "Pair")


async def test_dice_tumble_only_in_the_air_and_without_starting_again(viewer, pages):
    tab = viewer.tab
    await tab.emulate_media(reduced_motion="no-preference")
    await viewer.show(pages["tumble"])
    assert await tab.evaluate(f"(window.first = {TUMBLES}).length") == 3
    await viewer.show({**pages["tumble"], "felt": 2})
    assert await tab.evaluate(f"{TUMBLES}.filter(each => first.includes(each)).length") == 3
    await viewer.show(pages["chuck"])
    assert await tab.evaluate(f"{TUMBLES}.length") == 0


async def test_dice_have_their_pips_and_their_names(viewer, pages):
    await viewer.show(pages["poker"])
    dice = await viewer.tab.get_by_role("button", name="Hold die").all()
    found = [
        (
            await die.get_attribute("aria-label"),
            await die.locator("circle").count(),
        )
        for die in dice
    ]
    assert found == [
        ("Hold die 1: 4", 4),
        ("Hold die 2: 4", 4),
        ("Hold die 3: 1", 1),
        ("Hold die 4: 6", 6),
        ("Hold die 5: 2", 2),
    ]


@pytest.mark.parametrize(("name", "words"), [("liar-over", "win"), ("poker-over", "lose")])
async def test_a_result_is_the_biggest_text_and_only_a_win_is_in_lights(viewer, pages, name, words):
    await viewer.show(pages[name])
    text, glow = await viewer.tab.evaluate("""() => {
        const size = each => parseFloat(getComputedStyle(each).fontSize);
        const all = [...document.querySelectorAll("#hall *")];
        const [biggest] = all.sort((a, b) => size(b) - size(a));
        return [biggest.textContent, getComputedStyle(biggest).textShadow];
    }""")
    assert re.fullmatch(rf"You {words} \$25", text)
    assert (glow != "none") == (words == "win")


async def test_a_box_that_takes_a_keyboard_two_keys_takes_one_tap(hall, player):
    hall.dice.line_up("66612")
    await player.open("yahtsee")
    await player.answer(player.button("Roll"))
    await player.press(player.button("Hold die 1"))
    await player.press(player.button("Score 21 in 3 of a kind"))
    await player.see("You score 21 in 3 of a kind")
