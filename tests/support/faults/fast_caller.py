"""A caller who plays every game in plain text, as fast as the hall answers."""

import asyncio
import re

_MOVES = "Will these|Your claim|Roll which|Choice|.* would score|You have"
_SPOTS = {"Craps": "1245", "Big 6": "123456", "Chuck-A-Luck": "123456", "Under/Over": "u7o"}
_PATIENCE = 0.5  # at a live table, before getting up
_SILENCE = 2.0  # a prompt was misread, or the machine is busy


class FastCaller:
    waits_at = "Waiting for", "Your challenge"  # the prompts that are left after a while

    def __init__(self, name, rng):
        self.name, self.rng = name, rng
        self.transcript = ""  # all that their links have brought
        self.place = ""  # the last screen's title

    async def play(self, line, prompts):
        """Answer so many prompts. Returns just as the last answer has gone, or the line is dead."""
        page = keys = ""  # the page is all that has come since the last answer
        while prompts > 0:
            prompt = page.rpartition("\n")[2]
            waiting = prompt.startswith(self.waits_at)
            self.place = (re.findall(r"\r\n\r\n([^\r]+)\.\r\n", page) or [self.place])[-1]
            keys = (re.findall(r"Keys: (.*)", page) or [keys])[-1]
            answer = prompt.endswith(" ") and self.answer(prompt, page, keys)
            if not answer:
                try:
                    async with asyncio.timeout(_PATIENCE if waiting else _SILENCE):
                        if not (text := await self._read(line)):
                            return
                    page += text
                    continue
                except TimeoutError:
                    answer = self.rng.choice("qqqw" if "W withdraw" in keys else "q") * waiting
            if delay := self.delay_before(answer, prompt):
                await asyncio.sleep(delay)
            send(line, answer or "\x15/menu\r")
            page, prompts = "", prompts - 1

    def answer(self, prompt, page, keys):
        return answer_for(prompt, self.place, keys, self.stake(), self.rng.choice)

    def delay_before(self, answer, prompt):
        return 0

    def stake(self):
        """From so wide a range that a result's amount tells which round it was."""
        return self.rng.randrange(1000, 20_000)

    async def hear_out(self, line):
        """Take whatever was sent before the line died."""
        with line:
            while await self._read(line):
                pass
        self.transcript += "\r\n"

    async def _read(self, line):
        """It can be cancelled without losing a byte, which `sock_recv` cannot."""
        await readable(line)
        try:
            text = line.recv(65536).decode("cp437")
        except OSError:
            return ""
        self.transcript += text
        return text


async def readable(file):
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(file, ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(file)


def answer_for(prompt, place, keys, stake, pick):
    """Something sensible to type at a prompt, given the screen's title and its line of keys."""
    spot = f" {pick(_SPOTS[place.title()])}" if place.title() in _SPOTS else ""
    answers = {
        "Press Enter|That was today's": "\r",
        "Press any key|Your roll": " ",
        "The game is over": "p",
        "Pick a game": pick("1234567890yd" + "l" * 8),
        "Your bet": pick([f"{stake}{spot}\r"] * 3 + ["/menu\r"]),
        "Another bet": pick(["r\r"] * 3 + [f"{stake}{spot}\r"]),
        "Will these dice do": "y",
        "Your claim": pick("+l") if "L liar" in keys else "+",
        "Roll which": pick(["0", "0", "13\r"]),
        "Choice": pick(keys.partition(" box")[0].split() or "c"),
        ".* would score 0": "y",
        "You have .* Roll or stand": pick("rrrs"),
        "Your choice": pick("11112cq"),
        "Which game": pick("1234671234467y"),
        "(Best of .. )?For what stake": pick([f"{stake}\r", "m"]),
        "Challenge whom": "\r",
        ".* will play you": "a",
        "The round is over|That ends the match": pick("rq"),
        "Ready for round": "y",
        "That is no move": "\x1b",
    }
    known = (answer for start, answer in answers.items() if re.match(start, prompt))
    answer = next(known, "")
    needs_enter = '" chat' in keys and len(answer) == 1 and re.match(_MOVES, prompt)
    return f"{answer}\r" if needs_enter else answer


def send(line, keys):
    try:
        line.send(keys.encode())
    except OSError:
        return  # killed already
