"""However one address is written, and wherever in its /64, it has one share of each limit."""

import pytest

from door.base.config import Config, Limits
from door.base.errors import Refused
from door.core.hall.passwords import Passwords

pytestmark = pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff:ffff:ffff:ffff", "2001:db8:0:2::1"),
        ("192.0.2.7", "::ffff:192.0.2.7", "::ffff:192.0.2.8"),
        ("::ffff:c000:207", "192.0.2.7", "192.0.2.8"),
        ("2002:c000:207:1::1", "2002:c000:207:2::1", "2002:c000:208:1::1"),
        ("fe80::1%eth0", "fe80::2%eth1", ""),
    ],
)


async def test_sign_ups(first, same, other):
    passwords = Passwords(lambda: Config(limits=Limits(sign_ups_per_address=1)))
    await passwords.hash_new_password(first, "sesame")
    with pytest.raises(Refused, match="Too many sign-ups"):
        await passwords.allow_sign_up(same)
    await passwords.allow_sign_up(other)


async def test_wrong_passwords(first, same, other):
    passwords = Passwords(lambda: Config(limits=Limits(wrong_passwords_per_address=1)))
    stored = await passwords.hash_new_password(first, "sesame")
    assert await passwords.admits(same, "Zed", "sesame", stored)
    assert not await passwords.admits(first, "Pip", "barley", stored)
    with pytest.raises(Refused, match="Too many wrong passwords"):
        await passwords.admits(same, "Zed", "sesame", stored)
    assert await passwords.admits(other, "Zed", "sesame", stored)
