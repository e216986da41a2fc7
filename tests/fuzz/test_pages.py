"""Whole calls from browsers, with random taps and messages. The seed fixes the choices."""

import asyncio
import json
import logging
import random
from contextlib import suppress

import pytest

from tests.support.caller import F2, F3, F5, F7, UP
from tests.support.faults.fast_caller import answer_for
from tests.support.fuzzing import TIMES, seed_for
from tests.support.hall import open_hall
from tests.support.installed import InstalledHall
from tests.support.web.actions import first_message
from tests.support.web.visitor import visitors

STEPS = 200 if TIMES == 1 else 800  # for each browser
ODD_KEYS = [
    *(F2, F3, F5, F7, "/", "\x1b", "\0enter\r", "\x1b[24;80R\r", "\r", "again\r", "score 9\r"),
    *("-50\r", "9" * 300 + "\r", "<b>Zed\r", "²\r", "\u202e😀\r", '"'),
]
ODD_ACTIONS = ["send", "back", "continue", "draft", "again", "liar", "score y", "enter", ""]
NO_PROMPT = {"choices": [], "any_key": True}
ODD_VALUES = [None, True, -1, 2**70, 1.5, "", "act", "control", "ping", [], {}, ["send"]]


def sensible_keys(tab, rng):
    prompt = tab.page["prompt"]
    names = " ".join(f"{choice['name']} {choice['label']}" for choice in prompt["choices"])
    answer = answer_for(prompt["label"], tab.page["title"], names, rng.randint(1, 9), rng.choice)
    offered = [choice["key"].replace("Enter", "\r") for choice in prompt["choices"]] or ["\r"]
    return answer if answer and rng.random() < 0.8 else rng.choice(offered)


def message_for(tab, rng):
    is_sensible = tab.label and rng.random() < 0.85
    keys = sensible_keys(tab, rng) if is_sensible else rng.choice(ODD_KEYS)
    turn = rng.choices([tab.turn, tab.turn - 1], [95, 5])[0]
    message, _ = first_message(keys, tab.page["prompt"] or NO_PROMPT, turn)
    if rng.random() < 0.1:
        message["action"] = rng.choice(ODD_ACTIONS)
    if rng.random() < 0.03:
        message[rng.choice([*message, "more"])] = rng.choice(ODD_VALUES)
    data = bytearray(json.dumps(message).encode())
    if rng.random() < 0.02:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


async def keep_playing(visitor, name, rng):
    await visitor.form("/sign-up" if name else "/guest", name)
    tab = None
    for _ in range(STEPS):
        if tab is None or tab.socket.closed or "bye" in tab.latest or rng.random() < 0.02:
            tab = await visitor.open(".")
            await tab.tap(UP * 3)
        with suppress(ConnectionError):
            for message in [message_for(tab, rng)] * rng.choice([1, 1, 1, 2]):
                await tab.socket.send_bytes(message)
        with suppress(TimeoutError):  # a draft has no reply
            await tab.next("page", "bye", patience=0.1)
            while await tab.next("page", patience=0.005):
                pass


@pytest.mark.parametrize("case", range(TIMES))
async def test_no_message_breaks_a_call_or_the_books(tmp_path, caplog, case):
    rng = random.Random(seed_for(case))
    async with (
        open_hall(tmp_path, seed=rng.random()) as hall,
        visitors(await hall.serve_web()) as visit,
        asyncio.TaskGroup() as all_at_once,
    ):
        for name in ("Pip", "Zed", ""):
            all_at_once.create_task(keep_playing(visit(), name, random.Random(rng.random())))
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]
    installed = InstalledHall(tmp_path)
    installed.sysop("check")
    assert installed.sysop("rounds"), "nobody got as far as finishing a round"
