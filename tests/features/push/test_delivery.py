"""What goes to a push service, and what comes of its answers."""

import asyncio
import logging
import threading

import pytest
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec

from door.features.push.delivery import posting, sender
from tests.support.web.push_service import P256, decrypt, from_base64, push_service
from tests.support.web.served import serve_web
from tests.support.web.visitor import visitors


def answering(status, **headers):
    async def answer(request):
        return web.Response(status=status, headers=headers, text=request.raw_path)

    return answer


async def never(request):
    await asyncio.Event().wait()


def subscriptions(hall):
    return len(hall.query("SELECT 1 FROM push_subscriptions"))


def test_the_stand_in_decrypts_the_example_in_rfc_8291():
    body = from_base64(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAm"
        "S6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_"
        "Qulcy4a-fN"
    )
    number = int.from_bytes(from_base64("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    key, secret = ec.derive_private_key(number, P256), from_base64("BTBZMqHH6r4Tts7J_aSIgg")
    assert decrypt(body, key, secret) == b"When I grow up, I want to be a watermelon"


@pytest.mark.parametrize(("status", "left"), [(404, 0), (410, 0), (403, 1)])
async def test_only_a_subscription_that_is_gone_is_dropped(hall, inbox, challenge, status, left):
    inbox.answer = answering(status)
    await challenge()
    await asyncio.sleep(70)
    assert (inbox.posts, subscriptions(hall)) == (1, left)


async def test_a_redirect_is_not_followed(service, inbox, challenge, lull):
    elsewhere = service.new_inbox("")
    inbox.answer = answering(307, Location=elsewhere.fields["endpoint"])
    await challenge()
    await lull()
    assert (inbox.posts, elsewhere.posts) == (1, 0)


async def test_a_service_that_is_no_longer_listed_is_not_posted_to(hall, inbox, challenge, lull):
    async with push_service() as unlisted:
        other = unlisted.new_inbox("")
        hall.query("UPDATE push_subscriptions SET endpoint = ?", other.fields["endpoint"])
        await challenge()
        await lull()
    assert (other.posts, subscriptions(hall)) == (0, 0)


@pytest.mark.parametrize("status", [429, 503])
async def test_a_busy_service_is_tried_again_less_and_less_often(
    hall, inbox, challenge, lull, status
):
    inbox.answer = answering(status)
    await challenge()
    for _ in range(10):
        await lull()
        hall.clock.advance(seconds=40)
    assert 3 <= inbox.posts <= 5
    inbox.answer = None
    hall.clock.advance(seconds=3600)
    await lull()
    assert inbox.titles == ["Zed challenges you"]


async def test_no_second_try_tells_of_what_has_been_seen_meanwhile(hall, inbox, challenge, lull):
    async def slowly(request):
        await hall.tables.hang_up(await hall.tables.caller("Pip"))
        return web.Response(status=503)

    inbox.answer = slowly
    await challenge()
    await lull()
    hall.clock.advance(seconds=3600)
    await lull()
    assert inbox.posts == 1


async def test_a_silent_service_is_given_up_and_its_endpoint_never_logged(inbox, challenge, caplog):
    caplog.set_level(logging.DEBUG)
    inbox.answer = never
    await challenge()
    await asyncio.sleep(posting.ANSWER_SECONDS + 70)
    assert inbox.posts == 1 and "No answer from the push service http://127.0.0.1" in caplog.text
    inbox.answer = answering(403)
    await challenge("Ida")
    await asyncio.sleep(5)
    assert "answered 403" in caplog.text and inbox.path[6:30] not in caplog.text


async def test_an_endless_answer_is_not_read(inbox, challenge, lull):
    sent = 0

    async def endless(request):
        nonlocal sent
        await (response := web.StreamResponse(status=201)).prepare(request)
        try:
            while sent < 2**30:
                await response.write(bytes(2**16))
                sent += 2**16
        except ConnectionError:
            return response

    inbox.answer = endless
    await challenge()
    await lull()
    assert 0 < sent < 2**25


async def test_only_so_many_are_on_their_way_and_play_goes_on(
    monkeypatch, hall, service, challenge
):
    monkeypatch.setattr(sender, "MOST_AT_ONCE", 2)
    async with visitors(await hall.serve_web()) as visit:
        inboxes = []
        for name in ("Ada", "Bram", "Cleo"):
            await (visitor := visit()).form("/sign-up", name)
            inboxes.append(await service.subscribe(visitor))
            inboxes[-1].answer = never
            await challenge(whom=name)
        await asyncio.sleep(3)
        await (await hall.call()).open("underover", "Your bet")
        assert [inbox.posts for inbox in inboxes] == [1, 1, 0]
        await asyncio.sleep(posting.ANSWER_SECONDS)
        assert [inbox.posts for inbox in inboxes] == [1, 1, 1]


async def test_look_ups_that_hang_leave_threads_for_passwords(monkeypatch):
    begun, release = [], threading.Event()

    def hang(host, *details):
        begun.append(host)
        release.wait()
        return []

    monkeypatch.setattr("socket.getaddrinfo", hang)
    resolver = posting._SparingResolver()
    look_ups = asyncio.gather(*(resolver.resolve(f"{each}.invalid") for each in range(40)))
    try:
        await asyncio.sleep(0)
        await asyncio.wait_for(asyncio.to_thread(int), 10)
        assert len(begun) <= 2
    finally:
        release.set()
        await look_ups


async def test_a_doors_challenge_and_move_are_each_sent_once_by_two_servers(installed, service):
    installed.configure(service.settings)
    first, second = await serve_web(installed), await serve_web(installed)
    async with visitors(first.url) as visit:
        await (phone := visit()).form("/sign-up")
        inbox = await service.subscribe(phone)
        zed = (await installed.by_door("Zed")).caller
        await zed.no_delay()
        await zed.challenge("yahtsee", 5, "Pip")
        await inbox.next()
        tab = await visit(phone.cookie, url=second.url).open("Pick a game")
        await tab.sit_at("lobby")
        await tab.tap("1y", "Waiting for Zed|Hold which")
        if installed.query("SELECT player FROM seats WHERE seat = 0") == [(1,)]:  # by the draw
            await tab.tap("c", "Waiting for Zed")  # Chance takes any dice without asking
        await tab.close()
        await zed.asked("Roll which")
        await zed.type("0\r", "Choice")
        await zed.type("c\r")
        await inbox.next()
        await asyncio.sleep(2.5)
    assert inbox.titles == ["Zed challenges you", "Your move against Zed"]
