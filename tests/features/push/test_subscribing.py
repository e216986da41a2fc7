"""Which subscriptions are taken, and how they end. Only the stand-in's are ever sent anything."""

import stat

import pytest

from door.base.config import Push
from door.base.errors import Problem
from door.core.accounts import passwords
from door.features.push.delivery.vapid import HallKey
from door.features.push.endpoints import service_of
from tests.support.hall import config_in
from tests.support.web.push_service import to_base64

OWN = [
    "https://fcm.googleapis.com/fcm/send/dQw:APA91b-x_y",
    "https://fcm.googleapis.com:443/wp/dQw",
    "https://jmt17.google.com/fcm/send/dQw",
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAA",
    "https://web.push.apple.com/QGx",
    "https://wns2-par02p.notify.windows.com/w/?token=BQY%2b%3d",
]
OTHERS = [
    "http://fcm.googleapis.com/a",
    "https://fcm.googleapis.com:8443/a",
    "https://fcm.googleapis.com",
    "https://fcm.googleapis.com./a",
    "https://fcm.googleapis.com.example/a",
    "https://fcmxgoogleapis.com/a",
    "https://storage.googleapis.com/a",
    "https://sites.google.com/fcm/send/a",
    "https://notpush.apple.com/a",
    "https://.push.apple.com/a",
    "https://user@web.push.apple.com/a",
    "https://web.push.apple.com@dice.example/a",
    "https://web.push.apple.com:443@dice.example/a",
    "https://dice.example\\.push.apple.com/a",
    "https://dice.example#.push.apple.com/a",
    "https://dice.example?.push.apple.com/a",
    "https://dice.example/.push.apple.com/a",
    "https://web.push.apple.com/a\r\nHost: dice.example",
    "https://web.push.apple.com/a\n",
    "https://web.push.apple.com/a b",
    "https://web.push.apple.com/é",
    "https://web.push.apple.com/" + "a" * 2001,
    "https://127.0.0.1/a",
    "https://push.example.org.example/a",
    "https://push.example.org:444/a",
    "",
]


def stored(hall):
    return [endpoint for (endpoint,) in hall.query("SELECT endpoint FROM push_subscriptions")]


async def refusal(visitor, **fields):
    response = await visitor.post("/push", **fields)
    assert response.status == 400
    return (await response.json())["error"]


def test_only_the_browsers_own_services_and_the_sysops_are_posted_to():
    settings = Push(services=("https://push.example.org",))
    assert [
        each for each in [*OWN, "https://push.example.org/a"] if not service_of(each, settings)
    ] == []
    assert [each for each in OTHERS if service_of(each, settings)] == []
    assert service_of(OWN[1], settings) == "https://fcm.googleapis.com"


@pytest.mark.parametrize(
    "listed", ["http://dice.example", "https://dice.example/a", "dice.example"]
)
def test_a_service_that_could_never_match_or_has_no_tls_is_no_setting(tmp_path, listed):
    with pytest.raises(Problem, match=r"push\.services must list"):
        config_in(tmp_path, f'[push]\nservices = ["{listed}"]')


@pytest.mark.parametrize("settings", [""])
async def test_loopback_is_refused_unless_the_sysop_lists_it(hall, service, phone):
    assert "push service" in await refusal(phone, **service.new_inbox("").fields)
    assert stored(hall) == []


@pytest.mark.parametrize(
    "change",
    [
        {"p256dh": ""},
        {"p256dh": to_base64(b"\4" + bytes(64))},
        {"p256dh": "é"},
        {"auth": to_base64(bytes(15))},
        {"auth": "A"},
    ],
)
async def test_keys_that_cannot_be_used_are_refused(hall, service, phone, change):
    assert "keys" in await refusal(phone, **service.new_inbox("").fields | change)
    assert stored(hall) == []


async def test_guests_strangers_other_pages_and_long_forms_are_refused(hall, service, visit, phone):
    fields, guest = service.new_inbox("").fields, visit()
    await guest.form("/guest")
    for visitor in (guest, visit()):
        assert "need an account" in await refusal(visitor, **fields)
    assert (await phone.post("/push", {"Origin": "http://dice.example"}, **fields)).status == 403
    assert (await phone.post("/push", **fields, more="a" * 9000)).status == 413
    assert stored(hall) == []


@pytest.mark.parametrize("settings", ["[push]\nopen = false"])
async def test_the_sysop_can_turn_it_off(hall, service, phone):
    assert await (await phone.get("/push")).json() == {"key": None}
    assert "sends no" in await refusal(phone, **service.new_inbox("").fields)
    assert not (hall.config.data / "web_push_key").exists()


async def test_a_browser_has_one_subscription_and_can_end_it(hall, service, phone, inbox):
    renewed = await service.subscribe(phone)
    assert stored(hall) == [renewed.fields["endpoint"]]
    await phone.post("/push")
    assert stored(hall) == []


@pytest.mark.parametrize("how", ["signing out", "a new password", "deletion", "another user"])
async def test_it_ends_with_the_sign_in(hall, phone, inbox, how):
    if how == "signing out":
        await phone.post("/sign-out")
    elif how == "a new password":
        await hall.store.write(passwords.change, await hall.player(), "another hash")
    elif how == "deletion":
        hall.sysop.ok("delete", "Pip", "--yes")
    else:
        await phone.form("/sign-up", "Ida")
        await hall.store.written()
    assert stored(hall) == []


async def test_an_endpoint_serves_only_the_last_player_to_give_it(visit, inbox, challenge, lull):
    await (same_phone := visit()).form("/sign-up", "Ida")
    await same_phone.post("/push", **inbox.fields)
    await challenge()
    await lull()
    assert inbox.posts == 0


async def test_the_key_is_private_and_comes_back_with_a_backup_but_no_subscription(
    hall, phone, inbox
):
    file, key = hall.config.data / "web_push_key", await (await phone.get("/push")).json()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    hall.sysop.ok("backup", hall.folder / "copy.db")
    file.unlink()
    hall.sysop.ok("restore", hall.folder / "copy.db", "--yes")
    assert HallKey(hall.config.data).public == key["key"]
    assert stored(hall) == []


def test_of_two_servers_that_make_a_key_together_one_wins(tmp_path, monkeypatch):
    first = HallKey(tmp_path)
    monkeypatch.setattr("os.path.lexists", lambda path: False)
    assert HallKey(tmp_path).public == first.public
    assert [file.name for file in tmp_path.iterdir()] == ["web_push_key"]


async def test_a_damaged_key_is_left_alone_and_the_hall_opens(hall, caplog):
    (file := hall.config.data / "web_push_key").write_text("cut short")
    await hall.serve_web()
    assert f"No notifications will be sent. {file}" in caplog.text
    assert file.read_text() == "cut short"
