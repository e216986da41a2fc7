"""From a player's record: choosing one of their own rounds against callers, to play back."""

from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.live_page import Pager
from door.call.places import fixed
from door.features.watching.screens.page import own_rounds_scene
from door.features.watching.screens.playback import play_back
from door.features.watching.service.shared import watching_of
from door.ui.prompt import Choice, Prompt, choices

_KEYS = "1234567890"


async def choose_own_round(call: Call) -> None:
    results, pager = await watching_of(call.hall).tables.results_of(call.player.id), Pager()
    while True:
        listed = pager.keyed(results, _KEYS)
        offered = list(choices("".join(listed), "play back", on="list"))
        if len(results) > len(_KEYS):
            offered.append(Choice("n", "next page"))
        offered.append(Choice("q", "back"))
        prompt = Prompt("Play back which?", tuple(offered), escape="q", harmless=True)
        with call.at("own rounds", fixed(own_rounds_scene(listed, call.hall.store.clock()))):
            pressed = await ask(call, prompt)
        if pressed == "q":
            return
        if pressed == "n":
            pager.turn(len(_KEYS))
        else:
            with forgiving(call):
                await play_back(call, listed[pressed].facts.round)
