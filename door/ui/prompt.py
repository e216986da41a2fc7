"""A prompt is one list of choices, from which come the keys accepted, the legend and the lights."""

from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from door.ui.caches import drawing_cache
from door.ui.input.keys import BACKSPACE, ENTER, ESCAPE

# press: the key answers at once, on an empty line. type: it goes into the line.
# word: it is typed whole, then Enter. note: it is only an example, or a reminder.
How = Literal["press", "type", "word", "note"]
Target = Literal["", "dice", "card", "spots", "list", "menu"]  # the kinds of part that show keys
Entry = Literal["", "amount", "dice", "faces", "bid", "text", "secret"]
# Of a choice's button. peer: it is one of equals, so it never leads. quiet: it is seldom the next
# step. control: it needs none, as one of the controls does the same.
Weight = Literal["", "peer", "quiet", "control"]
Table = Literal["", "alone", "company"]  # whether the caller is at one, and with other people

_KEY_NAMES = {ENTER: "Enter", BACKSPACE: "Backspace", ESCAPE: "Esc", " ": "Space"}
_COMMON_WORDS = ("yes", "no", "quit")
_LEGEND_WIDTH = 79
_SHORTEST_RANGE = 3


class Share(Struct, frozen=True):
    lines: tuple[str, ...]
    address: str  # for the link that follows them


class BidRange(Struct, frozen=True):
    """How many dice of one face may be bid."""

    face: int
    names: tuple[str, str]  # of one such die, and of several
    least: int
    most: int
    likely: int  # a browser offers this one among the first


class Choice(Struct, frozen=True, cache_hash=True):
    key: str  # in lower case
    does: str  # for the legend; empty if a part on the page says it, or it is a second spelling
    how: How = "press"
    on: Target = ""  # where on the page this key is shown, and so lit
    id: str = ""  # of its action, if that is not its key. Choices that share one are spellings
    guarded: bool = False  # it cannot be typed ahead; and if it is Enter, it needs a pause too
    spare: bool = False  # it is left out of a legend that has no room for it
    # What its key does once a line is begun. One that sends it stands for Enter.
    mid_line: Literal["", "answers", "clears", "sends"] = ""
    touch_label: str | None = None  # on its button, if not `does`; empty for no button
    weight: Weight = ""
    fills: str = ""  # the sum or the dice that it stands for, which a browser shows before sending
    shares: Share | None = None  # which a browser hands on itself, and sends nothing

    @property
    def answer(self) -> str:
        """What `ask` returns for it."""
        return self.id or ("" if self.key == ENTER else self.key)

    @property
    def action(self) -> str:
        """What a browser sends for it."""
        return self.id or _KEY_NAMES.get(self.key, self.key).lower()

    @property
    def words(self) -> tuple[str, ...]:
        """The lines that choose it."""
        common = (word for word in _COMMON_WORDS if word[0] == self.key)
        return self.key, self.does.lower(), self.id, *common


class Prompt(Struct, frozen=True, cache_hash=True):
    label: str
    choices: tuple[Choice, ...] = ()
    entry: Entry = ""  # what may be typed as a line; empty if one key is the whole answer
    any_key: bool = False  # a key that is not among the choices answers too
    explained: str = ""  # keys that are not offered, but whose refusal has a reason to give
    longest: int = 0  # of a line that is kept if it is too long, in place of the hall's limit
    escape: str | None = None  # the answer that Esc gives
    amounts: tuple[int, int] | None = None  # the least and the most that the table takes
    touch_label: str = ""  # for a browser, if the label speaks of keys
    table: Table = ""
    asides: tuple[Choice, ...] = ()  # those of its choices that leave it standing
    is_routine: bool = False  # it comes every turn, so plain mode lists its keys only once
    moves: str = ""  # a pattern, of lines that are moves and not remarks, besides those in figures
    bids: tuple[BidRange, ...] = ()  # that a browser has buttons for
    # Where the dice that are named are kept, and not rolled: the keys of each legal pick, and its
    # button's words. The first is what a browser sends while no die is picked.
    picks: tuple[tuple[str, str], ...] = ()


class Offer(Struct, frozen=True):
    """What follows from a list of choices."""

    pressed: dict[str, Choice]
    by_word: dict[str, Choice]
    legend: tuple[tuple[str, str], ...]
    lit: dict[Target, frozenset[str]]
    lit_in_a_line: dict[Target, frozenset[str]]  # once one is begun, and no key answers by itself


TO_MENU = Choice("q", "menu", weight="control")
YES, NO = Choice("y", "yes", weight="peer"), Choice("n", "no", weight="peer")
NEXT_PAGE = Choice(">", "next page", id="n"), Choice("n", "")  # N is shown only for no
_PLAYS_IT = Choice("Enter", "plays it", "note", touch_label="")
SEND = Choice(ENTER, "send", touch_label="")  # a browser's line has a button of its own


def choices(keys: str, does: str, how: How = "press", on: Target = "") -> tuple[Choice, ...]:
    return tuple(Choice(key, does, how, on) for key in keys)


@drawing_cache(2048)
def with_choices(prompt: Prompt, more: tuple[Choice, ...]) -> Prompt:
    """Where a key is in both, the prompt's own choice stands."""
    own = {choice.key for choice in prompt.choices}
    added = tuple(choice for choice in more if choice.key not in own)
    return replace(prompt, choices=prompt.choices + added, asides=added)


@drawing_cache(512)
def played_alone(prompt: Prompt) -> Prompt:
    return replace(prompt, table="alone")


@drawing_cache(512)
def ending_with_enter(prompt: Prompt) -> Prompt:
    """For a move among other people, where a first letter may be that of a remark."""
    offered = tuple(
        replace(choice, how="word") if choice.how == "press" and len(choice.key) == 1 else choice
        for choice in prompt.choices
    )
    label = f"{prompt.label} (then Enter)"
    if prompt.any_key:
        label = prompt.touch_label
    elif prompt.entry:
        label = prompt.label
        offered += () if any(choice.key == ENTER for choice in offered) else (_PLAYS_IT,)
    touch_label = prompt.touch_label or prompt.label
    return replace(prompt, label=label, touch_label=touch_label, choices=offered, table="company")


@drawing_cache(2048)
def offer_of(prompt: Prompt) -> Offer:
    offered = prompt.choices
    legend, spare = _legend(offered), [choice for choice in offered if choice.spare]
    while spare and sum(len(f"{name} {does}  ") for name, does in legend) > _LEGEND_WIDTH:
        spare.pop()
        legend = _legend(tuple(each for each in offered if not each.spare or each in spare))
    return Offer(
        pressed={choice.key: choice for choice in offered if choice.how == "press"},
        by_word={
            word: choice
            for choice in reversed(offered)
            for word in choice.words
            if word and choice.how in ("press", "word") and not choice.fills
        },
        legend=legend,
        lit=_lit(offered),
        lit_in_a_line=_lit(tuple(choice for choice in offered if choice.how != "press")),
    )


def key_name(choice: Choice) -> str:
    return choice.key if choice.how == "note" else _KEY_NAMES.get(choice.key, choice.key.upper())


def _legend(offered: tuple[Choice, ...]) -> tuple[tuple[str, str], ...]:
    alike = groupby((choice for choice in offered if choice.does), lambda choice: choice.does)
    return tuple((_named(list(group)), does) for does, group in alike)


def _lit(offered: tuple[Choice, ...]) -> dict[Target, frozenset[str]]:
    return {
        target: frozenset(choice.key for choice in offered if choice.on == target)
        for target in {choice.on for choice in offered if choice.on}
    }


def _named(alike: list[Choice]) -> str:
    """Such as '1-9 0 Y'."""
    runs: list[list[str]] = []
    for choice in alike:
        name = key_name(choice)
        if runs and name.isdigit() and runs[-1][-1] == str(int(name) - 1):
            runs[-1].append(name)
        else:
            runs.append([name])
    return " ".join(
        f"{run[0]}-{run[-1]}" if len(run) >= _SHORTEST_RANGE else " ".join(run) for run in runs
    )
