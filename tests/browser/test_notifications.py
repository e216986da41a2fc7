"""Asking for notifications, getting one, and tapping it."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from door.core.accounts.calls import ActiveCall
from tests.support.installed import install_hall
from tests.support.web.browser import PASSWORD, open_chromium
from tests.support.web.nginx import BEHIND_NGINX, make_certificate, start_nginx
from tests.support.web.notifications import Device, eventually, worker_of
from tests.support.web.push_service import push_service
from tests.support.web.served import serve_web

pytestmark = pytest.mark.asyncio(loop_scope="session")

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def chromium():
    async with open_chromium(notifies=True) as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def service():
    async with push_service() as opened:
        yield opened


@pytest.fixture
def settings(service):
    return service.settings


@pytest.fixture
def arrive(visit, service):
    """Pip, signed up, with a `device` and the menu's `switch`."""

    async def arrive(root, permissions=("notifications",), script="", **options):
        pip = await visit("about:blank", permissions=permissions, **options)
        pip.device, pip.switch = Device(service, pip.page, root), pip.page.locator("#push-switch")
        await pip.device.attach()
        await pip.page.context.add_init_script(script)
        await pip.page.goto(root)
        await pip.sign_up()
        return pip

    return arrive


async def flip(pip, to):
    await expect(pip.switch).not_to_have_attribute("hidden", "")
    await pip.press(pip.switch)
    await expect(pip.switch).to_have_attribute("aria-checked", to)


async def holds(hall, pip):
    """Waits until the hall has this device's subscription, if any, and no other."""

    async def agree():
        wanted = [(pip.device.inbox.fields["endpoint"],)] if pip.device.inbox else []
        return hall.query("SELECT endpoint FROM push_subscriptions") == wanted

    await eventually(agree)


async def challenge_pip(hall, name="Zed"):
    pip = ActiveCall(await hall.player(), 0)
    return await hall.tables.offer(await hall.tables.caller(name), pip)


async def test_a_hidden_page_is_told_of_a_doors_challenge_and_a_tap_leads_there(
    installed, service, arrive
):
    installed.configure(service.settings)
    root = f"{(await serve_web(installed)).url}/"
    pip = await arrive(root)
    assert await pip.page.evaluate("localStorage.asked") is None
    await flip(pip, "true")
    assert await pip.page.evaluate("localStorage.asked") == "on a tap"
    await pip.page.evaluate(SET_HIDDEN, True)
    zed = (await installed.by_door("<b>Zed")).caller
    await zed.no_delay()
    await zed.challenge("liar", 5, "Pip")
    assert await pip.device.receive() == [
        {
            "title": "<b>Zed challenges you · Dice Hall",
            "body": "Liar Dice, for $5.",
            "silent": False,
        }
    ]
    assert await pip.device.tap() == [["focus", root]]
    await pip.asked("will play you")
    assert pip.page.url == f"{root}rounds/1" and await pip.device.shown() == []


async def test_a_page_in_view_is_not_told_and_coming_back_clears_what_was(hall, arrive):
    pip = await arrive(f"{hall.url}/")
    await flip(pip, "true")
    await challenge_pip(hall)

    async def is_seen():
        return hall.query("SELECT due FROM push_waits") == [(None,)]

    await eventually(is_seen)
    await pip.page.evaluate(SET_HIDDEN, True)
    await challenge_pip(hall, "Ida")
    await pip.device.receive()
    assert pip.device.inbox.titles == ["Ida challenges you"]
    await pip.page.evaluate(SET_HIDDEN, False)

    async def is_clear():
        return not await pip.device.shown()

    await eventually(is_clear)


async def test_a_tap_opens_its_own_hall_and_not_another_in_its_scope(
    installed, service, arrive, visit, tmp_path
):
    (tmp_path / "second").mkdir()
    async with install_hall(tmp_path / "second") as second:
        for hall in (installed, second):
            hall.configure(BEHIND_NGINX + service.settings)
        outer, inner = [await serve_web(hall) for hall in (installed, second)]
        make_certificate(installed.folder)
        _, tls = await start_nginx(installed, outer.port, dice=inner.port)
        root = f"https://127.0.0.1:{tls}/"
        pip = await arrive(root)
        await flip(pip, "true")
        await visit(f"{root}scores", beside=pip)
        await pip.page.goto(f"{root}dice/lobby")
        worker = await worker_of(pip.page, f"{root}dice/")
        assert await worker.evaluate("registration.scope") == f"{root}dice/"
        await (await installed.by_door("Zed")).caller.challenge("liar", 5, "Pip")
        await pip.device.receive()
        assert await pip.device.tap() == [["open", f"{root}rounds/1"]]


async def test_it_is_offered_once_at_a_table_with_another_caller(hall, arrive):
    pip = await arrive(f"{hall.url}/")
    offer = pip.page.locator("#push-offer")
    await challenge_pip(hall)
    await pip.open("lobby")
    await expect(offer).to_be_hidden()
    await pip.answer(pip.on_stage("1"))
    await expect(offer).to_be_visible()
    await pip.page.reload()
    await expect(pip.button("Accept")).to_be_visible()
    await expect(pip.switch).not_to_have_attribute("hidden", "")
    await pip.answer(pip.button("Accept"))
    await expect(offer).to_be_hidden()
    assert await pip.page.evaluate("localStorage.asked") is None


async def test_the_offer_turns_it_on_and_the_switch_off(hall, arrive):
    pip = await arrive(f"{hall.url}/")
    await challenge_pip(hall)
    await pip.open("lobby")
    await pip.answer(pip.on_stage("1"))
    await pip.press(pip.button("Notify me"))
    await expect(pip.switch).to_have_attribute("aria-checked", "true")
    await holds(hall, pip)
    assert pip.actions[-1] != "accept" and pip.device.inbox
    await flip(pip, "false")

    async def is_gone():
        return not (pip.device.inbox or hall.query("SELECT 1 FROM push_subscriptions"))

    await eventually(is_gone)


async def test_a_subscription_under_another_key_is_renewed(hall, arrive):
    pip = await arrive(f"{hall.url}/")
    await flip(pip, "true")
    pip.device.subscribe_under([4, 5, 6])
    await pip.page.reload()
    await holds(hall, pip)
    await pip.page.evaluate(SET_HIDDEN, True)
    await challenge_pip(hall)
    await pip.device.inbox.next()


async def test_the_browser_that_changes_the_password_stays_subscribed(hall, arrive):
    pip = await arrive(f"{hall.url}/")
    await flip(pip, "true")
    before = hall.query("SELECT digest FROM sessions")
    await pip.type(f"oaw{PASSWORD}\rabracadabra\rabracadabra\r")
    await pip.see("Your password is changed")
    assert hall.query("SELECT digest FROM sessions") != before
    await holds(hall, pip)


async def test_a_new_subscription_from_the_service_is_passed_on_with_no_page(hall, arrive):
    pip = await arrive(f"{hall.url}/")
    await flip(pip, "true")
    pip.device.subscribe_under([4, 5, 6])
    await (await worker_of(pip.page, f"{hall.url}/")).evaluate(
        """({endpoint, ...keys}) => new Promise(waitUntil => dispatchEvent(Object.assign(
            new Event("pushsubscriptionchange"),
            {waitUntil, newSubscription: {endpoint, toJSON: () => ({keys})}})))""",
        pip.device.inbox.fields,
    )
    await holds(hall, pip)


async def test_the_next_user_gets_nothing_of_the_last_ones(hall, arrive):
    pip = await arrive(f"{hall.url}/")
    await flip(pip, "true")
    await pip.page.evaluate(SET_HIDDEN, True)
    await challenge_pip(hall)
    await pip.device.receive()
    await pip.press(pip.button("Sign out"))

    async def is_gone():
        return not (pip.device.inbox or await pip.device.shown())

    await eventually(is_gone)
    assert "Pip" not in await pip.page.evaluate("JSON.stringify(localStorage)")
    await pip.page.evaluate(SET_HIDDEN, False)
    await pip.as_guest()
    await expect(pip.switch).to_have_attribute("hidden", "")
    await pip.press(pip.page.locator("#sign-out"))
    await pip.sign_up("Ida")
    await expect(pip.switch).to_have_attribute("aria-checked", "false")
    assert hall.query("SELECT 1 FROM push_subscriptions") == []


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ({"permissions": ()}, "blocks the hall's notifications"),
        ({"script": "delete window.PushManager; navigator.standalone = false"}, "Home Screen"),
        ({}, "could not reach its push service"),
    ],
)
async def test_it_says_why_it_cannot_be_turned_on(hall, arrive, trouble, words):
    pip = await arrive(f"{hall.url}/", **trouble)
    pip.device.is_reachable = False
    await flip(pip, "false")
    await expect(pip.page.locator("#notice")).to_contain_text(words)
    await expect(pip.switch).to_have_attribute("aria-checked", "false")


async def test_over_plain_http_the_page_works_and_offers_nothing(hall, arrive):
    insecure = "delete Navigator.prototype.serviceWorker"
    insecure += "; Object.defineProperty(window, 'isSecureContext', {value: false})"
    pip = await arrive(f"{hall.url}/", script=insecure)
    await challenge_pip(hall)
    await pip.open("lobby")
    await pip.answer(pip.on_stage("1"))
    await expect(pip.page.locator("#push-offer")).to_be_hidden()
    await expect(pip.switch).to_have_attribute("hidden", "")
