"""The lobby's keys, and where each of its lists goes."""

from contextlib import suppress

from msgspec.structs import replace

from door.base.errors import Stale
from door.call.addresses import number_in
from door.call.call import Call
from door.call.live_page import LivePage, Pager, room_prompt
from door.features.blocking.screens import BlockingPage
from door.features.lobby.screens import lists, side
from door.features.lobby.screens.challenge import make_challenge
from door.features.lobby.service import Listed, LobbyView
from door.features.parties.screens.new_table import host_table
from door.features.ratings.store.opponents import Opponent
from door.features.wall import service as wall
from door.features.wall.screens.wall import SPEAK, ask_and_post, line_prompt
from door.features.watching.screens.choosing import choose_table
from door.screens.account import offer_sign_up
from door.tables.live.table import play_caller
from door.ui.colours import BLUE
from door.ui.page import Scene
from door.ui.prompt import NEXT_PAGE, Choice, Prompt, choices

# No player's key is one that, pressed twice at the menu or at a table, could land here.
_TABLE_KEYS, _RESULT_KEYS, _PLAYER_KEYS = "123456789", "xyz", "efghijk"
_HOST = Choice("o", "open a table", touch_label="host")
_BLOCK = Choice("b", "block", spare=True)


async def enter_lobby(call: Call, first: str = "") -> None:
    """`first` is the end of an address: a round to sit down at, or a page of the lobby's."""
    await call.player.store.catch_up()
    if round_id := number_in(first):
        with suppress(Stale):
            await play_caller(call, round_id)
    await _Room(call).visit({"chat": SPEAK, "challenge": "c"}.get(first, ""))


class _Room(LivePage):
    place = "lobby"

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._view = LobbyView(call.player)
        self._table_pager, self._player_pager = Pager(), Pager()
        self._tables: dict[str, Listed] = {}
        self._results: dict[str, Listed] = {}
        self._players: dict[str, Opponent] = {}

    async def choose(self) -> str:
        with self.call.waiter.excused():  # anyone may come, or challenge them
            return await super().choose()

    async def go_to(self, pressed: str) -> None:
        try:
            await self._obey(pressed)
        except Stale:
            self.call.display.warn("That table is no longer open.")

    async def _obey(self, pressed: str) -> None:
        call, listed = self.call, self._tables | self._results
        if pressed == "n":
            self._table_pager.turn(len(_TABLE_KEYS))
        elif pressed == "p":
            self._player_pager.turn(len(self._players))
        elif pressed == "t":
            with call.player.position.at("watching"), call.addresses.at("tables"):
                await choose_table(call)
        elif pressed == _HOST.key:
            with call.addresses.at("host"):
                await host_table(call, back="lobby")
        elif pressed == _BLOCK.key:
            await BlockingPage(call).open()
        elif pressed == SPEAK:
            await self._chat()
        elif pressed == "c" or pressed in self._players:
            await self._challenge(self._players.get(pressed))
        elif pressed in listed:
            await play_caller(call, listed[pressed].round)
        else:
            call.display.warn(f"There is no table {pressed.upper()}.")

    async def _challenge(self, opponent: Opponent | None) -> None:
        call, scene = self.call, self.scene()
        await offer_sign_up(
            call, "Unlike a table, a challenge needs an account.", "lobby/challenge"
        )
        call.display.announce(f"For three to six, go back and {call.how_to(_HOST)}.")
        if opponent:
            scene = lists.with_picked(scene, opponent)
        round_id = None
        with call.addresses.at("lobby/challenge"), call.at(self.place, scene):
            round_id = await make_challenge(call, opponent.id if opponent else None)
        if round_id:
            await play_caller(call, round_id)

    async def _chat(self) -> None:
        call = self.call
        await offer_sign_up(call, "Talking in the lobby needs an account.", "lobby/chat")
        await wall.require_voice(call.player, "lobby")
        muting = Choice("/chat", "mute or unmute", "note")
        prompt = line_prompt("Say:", call.hall.config.lobby_chat.length, muting)
        with (
            call.addresses.at("lobby/chat"),
            self.listening(),
            call.at(self.place, self._chat_scene, on_news=self.keep_up),
        ):
            if said := await ask_and_post(call, "lobby", prompt):
                call.display.announce(f"You say: {said}")

    async def look(self, *, is_news: bool) -> None:
        view, heard = self._view, self._view.last_chat
        await view.refresh(self._table_pager.start, is_news=is_news)
        side.tell_new_chat(self.call, view, since=max(heard, view.chat_on_entering))
        self._tables = self._table_pager.keyed(view.tables, _TABLE_KEYS)
        self._results = dict(zip(_RESULT_KEYS, view.results, strict=False))
        room = lists.room_for_players(len(self._tables), len(self._results))
        self._players = self._player_pager.keyed(view.players, _PLAYER_KEYS[:room])

    def prompt(self) -> Prompt:
        view = self._view
        offered = [*choices("".join(self._tables), "sit down", on="list"), Choice("c", "challenge")]
        offered.append(replace(_HOST, spare=self.call.console.is_terminal))
        if len(view.tables) > len(_TABLE_KEYS):
            offered += NEXT_PAGE
        offered += choices("".join(self._players) + "".join(self._results), "", on="list")
        if len(view.players) > len(self._players):
            offered.append(Choice("p", "more players"))
        offered.append(Choice("t", "watch"))
        if view.may_chat:
            offered.append(Choice(SPEAK, "chat"))
        return room_prompt(
            "Your choice:", *offered, _BLOCK, explained=_TABLE_KEYS + _RESULT_KEYS + SPEAK
        )

    def scene(self) -> Scene:
        view, now = self._view, self.call.hall.store.clock()
        players = [lists.player_row(key, each, view, now) for key, each in self._players.items()]
        has_keys = self.call.console.is_terminal
        parts = lists.stacked(self._tables, self._results, players, has_keys=has_keys)
        return Scene("Lobby", BLUE, [*parts, *side.panel(self.call, view)])

    def _chat_scene(self) -> Scene:
        return Scene("Lobby", BLUE, side.whole_chat(self.call, self._view))
