"""Putting a prompt to the caller, and taking only what it offers."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from door.base.errors import DatabaseGone, MaybeSaved, Refused, StoreFailure
from door.base.log import SPARINGLY
from door.call.answering import Answering
from door.call.call import Call
from door.call.exits import AskAgain, Remark
from door.call.places import Action
from door.ui.prompt import NO, YES, Choice, Prompt
from engine.moves import IllegalMove
from engine.tables import DamagedTable

log = logging.getLogger(__name__)


Actions = Mapping[Choice, Action]  # choices that do something, and leave the prompt still asking

NOT_SAVED = "The hall could not save that, so it did not happen. Nothing is lost."
MAYBE_SAVED = "The hall's disk failed. That is undone for now, but it may have happened."
TABLE_DAMAGED = "That needs a file that is damaged. Nothing is lost; please tell the sysop."


async def ask(
    call: Call,
    prompt: Prompt,
    actions: Actions | None = None,
    on_edit: Callable[[str], None] | None = None,
    draft: str = "",
) -> str:
    """The `answer` of the choice that is made, or else the line that is typed."""
    return await Answering(call, prompt, actions or {}, on_edit).answer(draft)


async def confirm(call: Call, question: str) -> bool:
    return await ask(call, Prompt(question, (YES, NO), escape=NO.key)) == YES.key


async def wait_for_key(call: Call, label: str = "Press Enter to go on.", news: str = "") -> None:
    """`news` comes before the label, and is all that a browser shows."""
    label, touch_label = f"{news} {label}".lstrip(), news or "When you are ready."
    await ask(call, Prompt(label, any_key=True, touch_label=touch_label))


@contextmanager
def forgiving(call: Call) -> Iterator[None]:
    """A request that goes wrong costs nothing: the caller gets a reason, and is asked again."""
    try:
        yield
    except AskAgain:
        pass
    except (IllegalMove, Refused) as reason:
        call.display.warn(str(reason))
    except DamagedTable as damage:
        log.error("%s", damage, extra=SPARINGLY)
        call.display.warn(TABLE_DAMAGED)
    except DatabaseGone:
        raise
    except StoreFailure as failure:
        log.error("%s", failure)
        call.display.warn(MAYBE_SAVED if isinstance(failure, MaybeSaved) else NOT_SAVED)


async def confirm_at_table(call: Call, question: str, key: str) -> bool:
    """After `key`, which among other people may only have begun a remark, such as "! you win"."""
    prompt = Prompt(question, (YES, NO, Choice(" ", "")), escape=NO.key, table="company")
    with call.aside("question"):
        try:
            return await ask(call, prompt) == YES.key
        except Remark as rest:
            raise Remark(f"{key}{rest}") from None
