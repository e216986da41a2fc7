"""Posting one message, by Apprise. As a program, its input is the settings and the message."""

import logging
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from apprise import Apprise, AppriseAsset, NotifyFormat

from door.base.config import Config
from door.base.log import start_log
from door.base.stopping import exit_within

log = logging.getLogger("door.features.announcements.sender")

_PATIENCE = 60  # seconds; an IRC network can take half of that to let a client in
_UNKNOWN = "Apprise knows no such address."


def send(config: Config, message: str) -> list[str]:
    """To every service at once. Returns what went wrong, but no address, as each is a secret."""
    with ThreadPoolExecutor() as threads:
        return _numbered(list(threads.map(partial(_post, message), config.announcements.to)))


def address_faults(config: Config) -> list[str]:
    return _numbered(["" if _service_at(each) else _UNKNOWN for each in config.announcements.to])


def _post(message: str, address: str) -> str:
    if not (service := _service_at(address)):
        return _UNKNOWN
    if result := service.notify(message, body_format=NotifyFormat.TEXT, timeout=_PATIENCE):
        return ""
    return " ".join(entry.message for entry in result.logs()) or "It did not answer."


def _service_at(address: str) -> Apprise:
    """Empty if the address is bad."""
    logging.getLogger("apprise").propagate = False  # it may quote the address
    asset = AppriseAsset(app_id="DiceHall", app_desc="Dice Hall", image_url_mask="")
    return Apprise([address], asset)


def _numbered(faults: list[str]) -> list[str]:
    numbered = enumerate(faults, 1)
    return [f"Address {number} of announcements.to: {why}" for number, why in numbered if why]


def main() -> None:
    config, message = pickle.load(sys.stdin.buffer)
    start_log(config)
    exit_within(_PATIENCE + 30)
    for fault in send(config, message):
        log.warning("An announcement was not sent. %s", fault)


if __name__ == "__main__":
    main()
