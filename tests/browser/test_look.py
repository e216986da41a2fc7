"""How the page draws recorded screens, with the longest name and a ten-digit bankroll."""

import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from door.base.text import NAME_WIDTH
from tests.support.busy_hall import open_busy_hall
from tests.support.hall import open_hall
from tests.support.web.browser import DESKTOP, PHONE
from tests.support.web.recorded_pages import SETTINGS, Viewer, record_busy_pages, record_pages

pytestmark = pytest.mark.asyncio(loop_scope="session")

TABLES = ("liar", "poker", "high", "dice21", "craps", "big6", "underover", "yahtsee")
RESULTS = ("liar-over", "poker-over", "craps-over", "barbudi", "fourfivesix", "chuck")
OTHER_TURNS = ("liar-empty", "craps-empty", "big6-bets", "yahtsee-match", "liar-hint", "poker-hint")
FARKLE = ("farkle", "farkle-empty", "farkle-picked", "farkle-hint", "farkle-next", "farkle-over")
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
OUT_OF_REACH = """() => [...document.querySelectorAll("main :is(button, input, .felt .dice)")]
    .filter(each => each.checkVisibility() && !each.disabled)
    .filter(each => {
        each.scrollIntoView({block: "nearest"});
        const {left, right, top, bottom} = each.getBoundingClientRect();
        return left < 0 || right > innerWidth || [top + 6, bottom - 6]
            .some(y => !each.contains(document.elementFromPoint((left + right) / 2, y)));
    })
    .map(each => each.ariaLabel ?? each.textContent)
    .concat([...document.querySelectorAll("html, .scene, .news, #prompt")]
        .filter(each => each.scrollWidth > each.clientWidth)
        .map(each => `too wide: ${each.id || each.className}`))"""
# A sysop's art is a picture, and an icon's name has no size at all.
WITH_TEXT = """[...document.querySelectorAll("main :not(.unseen, .unseen *, .art *)")]
    .filter(each => each.checkVisibility() && getComputedStyle(each).fontSize !== "0px")
    .filter(each => each.dataset.word || [...each.childNodes].some(node => node.data?.trim()))"""
SMALL_TEXT = f"""() => {WITH_TEXT}
    .filter(each => parseFloat(getComputedStyle(each).fontSize) < 12)
    .map(each => each.outerHTML.slice(0, 60))"""
INKED_WITH_THE_ACCENT = f"""() => {{
    const inks = accent => {{
        document.documentElement.style.setProperty("--accent", accent);
        return {WITH_TEXT}.map(each => `${{getComputedStyle(each).color}} ${{each.textContent}}`);
    }};
    const dark = inks("#102040");
    return inks("#ffeeee").filter((ink, index) => ink !== dark[index]);
}}"""
BUTTONS = """() => [...document.querySelectorAll(":is(#prompt, #bar) button")]
    .filter(each => each.checkVisibility())
    .map(each => ({...each.getBoundingClientRect().toJSON(), leads: each.matches(".primary")}))"""
SHARE = """() => [".scene", ".news"]
    .reduce((sum, name) => sum + document.querySelector(name).offsetHeight, 0) / innerHeight"""
NAMED_TWICE = """() => [...document.querySelectorAll(":is(#prompt, #bar) button")]
    .map(each => each.ariaLabel ?? each.firstChild?.textContent)
    .filter((name, index, names) => name && names.indexOf(name) !== index)"""
TUMBLES = "document.getAnimations().filter(each => each.animationName === 'tumble')"


def sized(*sizes):
    """Each is a touch screen's, in CSS pixels."""
    devices = [{**PHONE, "viewport": {"width": wide, "height": high}} for wide, high in sizes]
    return pytest.mark.parametrize("device", devices, ids=map(str, sizes))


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
async def test_nothing_sticks_out_sideways_or_is_under_12_pixels(viewer, pages):
    script = f"() => [...({STICKING_OUT})(), ...({SMALL_TEXT})()]"
    assert await faults_of(viewer, pages, script) == {}


async def test_a_phone_splits_no_ordinary_word_in_a_list(viewer, pages):
    busy = {name: page for name, page in pages.items() if name.startswith("busy-")}
    assert await faults_of(viewer, busy, SPLIT_WORDS) == {}


def at_tables(pages):
    names = (*TABLES, *RESULTS, *OTHER_TURNS, *FARKLE, "live-chat")
    return {name: pages[name] for name in names}


@sized((360, 740), (360, 640), (740, 360), (640, 360), (1280, 800), (1366, 650))
async def test_the_dice_and_all_there_is_to_tap_are_in_sight(viewer, pages):
    assert await faults_of(viewer, at_tables(pages), OUT_OF_SIGHT) == {}


@sized((360, 740), (360, 640), (740, 360), (1280, 800), (1366, 650))
async def test_all_six_seats_are_in_sight_with_the_dice(viewer, pages):
    script = OUT_OF_SIGHT.replace(".felt .dice", ".felt .dice, .seat-list li, .race li")
    in_play = {name: page for name, page in pages.items() if re.match("six-(?!.*over)", name)}
    assert len(in_play) > 4 and await faults_of(viewer, in_play, script) == {}


@sized((360, 640), (390, 844), (640, 360), (844, 390), (1280, 800), (1366, 650))
async def test_the_cups_the_bid_and_the_last_hand_are_all_in_sight(viewer, pages):
    script = OUT_OF_SIGHT.replace(".felt .dice", ".felt .dice, .cups li, .bid, .last-hand")
    at_dudo = {name: page for name, page in pages.items() if re.match("cups-|dudo(?!-rev)", name)}
    assert len(at_dudo) > 20 and await faults_of(viewer, at_dudo, script) == {}


@sized((360, 640), (1366, 650))
async def test_the_whole_felt_is_in_sight_and_so_is_the_main_hall(viewer, pages):
    cut_off = """() => [document.querySelector(".felt").getBoundingClientRect().bottom
        - document.querySelector(".scene").getBoundingClientRect().bottom].filter(by => by > 0)"""
    assert await faults_of(viewer, {**at_tables(pages), "menu": pages["menu"]}, cut_off) == {}


# The last two are 1280 x 1024 at 400% zoom, and 1366 x 650 at 250%.
@sized((320, 568), (640, 360), (320, 256), (546, 260))
async def test_everything_can_be_reached_and_nothing_scrolls_sideways(viewer, pages):
    script = f"() => [...({OUT_OF_REACH})(), ...({STICKING_OUT})(), ...({SMALL_TEXT})()]"
    assert await faults_of(viewer, pages, script) == {}


@sized((360, 740), (360, 640))
async def test_the_table_has_most_of_a_phone_and_the_next_move_is_under_the_thumb(viewer, pages):
    height = viewer.tab.viewport_size["height"]
    for name, page in at_tables(pages).items():
        await viewer.show(page)
        assert await viewer.tab.evaluate(SHARE) > 0.68, name
        buttons = await viewer.tab.evaluate(BUTTONS)
        (lead,) = (each for each in buttons if each["leads"])
        assert lead["bottom"] > height - 12 and lead["height"] >= 48, name
        assert min(min(each["width"], each["height"]) for each in buttons) >= 44, name
        if page["prompt"]["entry"] != "faces":  # where Claim grows once there is one to make
            assert lead["width"] == max(each["width"] for each in buttons), name


async def test_no_button_is_there_twice_and_no_ink_is_the_accent(viewer, pages):
    script = f"() => [...({NAMED_TWICE})(), ...({INKED_WITH_THE_ACCENT})()]"
    assert await faults_of(viewer, pages, script) == {}


async def test_the_leading_button_wears_the_sysop_s_colours(viewer, pages):
    await viewer.show(pages["dice21"])
    ink, ground = await viewer.tab.locator("#choices .primary").evaluate("""button => {
        document.documentElement.style.cssText = "--accent: #102040; --on-accent: #fafbfc";
        return ["color", "backgroundImage"].map(name => getComputedStyle(button)[name]);
    }""")
    assert ink == "rgb(250, 251, 252)" and "rgb(16, 32, 64)" in ground


async def test_a_browser_is_sent_whole_names(pages):
    assert "Wilhelmina Feat" in str(pages)
    assert {name for name, page in pages.items() if re.search(r"\w~", str(page))} == set()


@sized((360, 640), (640, 360), (320, 256), (1366, 650))
async def test_an_outage_is_in_sight_covers_nothing_and_greys_the_table(viewer, pages):
    await viewer.show(pages["poker"])
    await viewer.tab.locator("#send").scroll_into_view_if_needed()
    await viewer.tab.evaluate("import('./static/shell/notice.js').then(m => m.sayLineIsDown(true))")
    await expect(viewer.tab.locator("#notice")).to_be_in_viewport(ratio=1)
    assert await viewer.tab.evaluate(OUT_OF_REACH) == []
    for region in (".felt", "#prompt"):
        await expect(viewer.tab.locator(region)).to_have_css("filter", re.compile("grayscale"))


@sized((360, 740), (740, 360))
async def test_nothing_is_under_a_notch_or_the_home_bar(viewer, pages):
    session = await viewer.tab.context.new_cdp_session(viewer.tab)
    insets = dict.fromkeys(("top", "left", "bottom", "right"), 20)
    await session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    await viewer.show(pages["barbudi"])
    wide, high = viewer.tab.viewport_size.values()
    for each in await viewer.tab.evaluate(BUTTONS):
        assert min(each["top"], each["left"], wide - each["right"], high - each["bottom"]) >= 20


@sized((1366, 768), (1920, 1080), (2560, 1440))
async def test_a_desktop_has_the_table_wide_and_in_the_middle(viewer, pages):
    await viewer.show(pages["craps"])
    felt, wide = await viewer.tab.locator(".felt").bounding_box(), viewer.tab.viewport_size["width"]
    assert felt["width"] > 0.8 * wide and abs(2 * felt["x"] + felt["width"] - wide) < 2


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


@sized((1366, 650))
async def test_the_odds_cover_no_spot_on_a_desktop(viewer, pages):
    assert await faults_of(viewer, {"odds": pages["craps-odds"]}, OUT_OF_SIGHT) == {}


@sized((360, 640), (640, 360))
async def test_a_recovery_code_is_in_sight_with_all_its_advice(viewer, pages):
    await viewer.show(pages["menu-code"])
    await expect(viewer.tab.locator(".code")).to_be_in_viewport(ratio=0.99)


async def test_yes_and_no_are_equals(viewer, pages):
    for name in ("sysop-sure", "clock-proposed"):
        await viewer.show(pages[name])
        await expect(viewer.tab.locator("#choices button:not(.primary)")).to_have_count(2)


async def test_the_card_holds_still_when_its_boxes_become_the_only_choice(viewer, pages):
    places = []
    for choices in (pages["yahtsee"]["prompt"]["choices"], []):
        prompt = {
            **pages["yahtsee"]["prompt"],
            "choices": choices,
            "entry": "dice" if choices else "",
        }
        await viewer.show({**pages["yahtsee"], "prompt": prompt})
        places.append(await viewer.tab.locator(".card").bounding_box())
    assert places[0] == pytest.approx(places[1], abs=4)
