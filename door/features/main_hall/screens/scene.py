"""The main hall as one caller sees it, in our own picture or under the sysop's."""

from functools import partial

from door.base.text import ago, counted, dollars, ordinal, room_for, shortened
from door.call.call import Call
from door.call.entries import Entry, in_order
from door.features.main_hall.screens import noticeboard
from door.features.main_hall.screens.marquee import MARQUEE_ROWS, Marquee
from door.features.main_hall.service import (
    Rank,
    Standing,
    company_of,
    noticeboard_of,
    others_at,
    rank_of,
)
from door.tables.games import screen_for
from door.ui.cells import Cells
from door.ui.colours import BLACK, GREY, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, PLAQUE_ROW, TOP
from door.ui.page import Scene
from door.ui.parts.art import Art
from door.ui.parts.menu import Doors, Menu, MenuEntry, Room
from door.ui.parts.part import Part
from door.ui.parts.text import Plaque, Say
from door.ui.spans import Spans, dim, key, text_of, with_keys, with_money, without_braces
from engine.games import GAMES

_TITLE = "Main hall"
_TABLES_ROW = TOP + MARQUEE_ROWS
_ACROSS = 4  # tables in a row
_UNDER_ART = 16  # rows for the sysop's art, the tables if they fit, and the doors
_STAYS = 3  # at the menu that show the changes: a regular may not look up the first time
_BROWSER_ROWS = 6  # of the noticeboard
_PLAQUE_WIDTH = INNER_WIDTH - 4


class MainHall:
    def __init__(self, call: Call, entries: list[Entry]) -> None:
        self.standing: Standing
        self.games: dict[str, str] = {}  # on this page, by key
        self.earning = ""  # how a caller who is broke can earn
        self.art: tuple[Cells, ...] = ()
        self.stays = 0  # at the menu, before this one
        self._call = call
        self._entries = entries
        self._came_at = call.hall.store.clock()
        self._has_spoken = self._has_told_changes = False

    def scene(self) -> Scene:
        signs = [entry.sign() for entry in self._entries]
        tables = (
            *(self._table(key, game) for key, game in self.games.items()),
            *(sign for sign in signs if isinstance(sign, MenuEntry)),
        )
        rows = max(3, -(-len(tables) // _ACROSS))
        rooms = tuple(sign for sign in signs if isinstance(sign, Room))
        doors = Doors((1, _TABLES_ROW + 2 * rows), rooms)
        if self.art:
            return Scene(_TITLE, BLACK, self._under_art(tables, rows, doors), framed=False)
        parts: list[Part] = [
            Marquee(self._call.hall.config.hall.name),
            Menu((2, _TABLES_ROW), tables, rows_each=2),
            doors,
        ]
        if self._call.console.profile.plain:
            parts += map(Say, self._said_once())
        else:
            parts += self._noticeboard(doors.at[1] + doors.height)
        return Scene(_TITLE, BLACK, [*parts, self._plaque()])

    def untold_changes(self) -> list[str]:
        had_told, self._has_told_changes = self._has_told_changes, True
        return [] if had_told else self._changes()

    def _changes(self) -> list[str]:
        """The most pressing first: a screen may have room for only a few."""
        if self._call.player.arrival.last_call is None or self.stays >= _STAYS:
            return []
        return in_order([line for entry in self._entries for line in entry.changes()])

    def _table(self, key: str, game: str) -> MenuEntry:
        screen = screen_for(game)
        table = partial(MenuEntry, key, GAMES[game].title, screen.felt, emblem=screen.emblem)
        if game in self.standing.open_games:
            return table("round open", waiting=True)
        if not self._call.hall.config.offers(game):
            return table("closed")
        others = others_at(self._call.player, game)
        return table(screen.blurb, company=f"{others:,} playing" if others else "")

    def _under_art(self, tables: tuple[MenuEntry, ...], rows: int, doors: Doors) -> list[Part]:
        """Art that is too tall loses its foot, where its keys may have been, so ours are shown."""
        tallest = _UNDER_ART - doors.height
        art = self.art if len(self.art) <= tallest else self.art[: tallest - rows]
        status_row = ((" ", GREY, BLACK),) * len(art[0])
        parts: list[Part] = [Art((status_row, *art))]
        y, unlisted = 1 + len(art), tables
        if len(art) + rows <= tallest:
            parts.append(Menu((1, y), tables, rows_each=1))
            y, unlisted = y + rows, ()
        parts += [Doors((1, y), doors.rooms), *self._noticeboard(y + doors.height)]
        return [*parts, self._plaque(unlisted), self._call.status()]

    def _noticeboard(self, top: int) -> list[Part]:
        player = self._call.player
        news = noticeboard.latest(noticeboard_of(player.hall).notices, player.hall.store.clock())
        title, first = "News", list[noticeboard.Item]()
        if changes := self._changes():
            title = f"Since your last call, {ago(self._came_at - (player.arrival.last_call or 0))}"
            first = [noticeboard.sentence(line) for line in changes]
        elif self.standing.is_newcomer:
            title = "New here?"
            first = [(spans, (spans,)) for spans in map(with_keys, self._first_steps())]
        height = PLAQUE_ROW - top - 1 if self._call.console.is_terminal else _BROWSER_ROWS
        return noticeboard.parts(top, height, company_of(player), title, [*first, *news])

    def _first_steps(self) -> list[str]:
        """For someone who has yet to play, with {keys} in braces."""
        hall, steps = self._call.hall, []
        for each, game in self.games.items():
            if (why := screen_for(game).why_begin_here) and hall.config.offers(game):
                steps.append(f"Press {{{each.upper()}}} for {GAMES[game].title}: {why}.")
        steps.append("At a table, {F5} has the rules and {?} a hint.")
        if self._call.player.is_guest and hall.orders.switches.sign_ups:
            steps.append("Sign up under {O} for a new, lasting bankroll.")
        return steps

    def _said_once(self) -> list[str]:
        if self._has_spoken:
            return []
        self._has_spoken = True
        player = self._call.player
        lines = [noticeboard.in_words(company_of(player))]
        if self.standing.is_newcomer:
            lines += map(without_braces, self._first_steps()[:1])
        elif rank := rank_of(player):
            lines.append(f"You are {ordinal(rank.rank)} of {rank.out_of:,} on the rich list.")
        lines += [f"News: {text}" for _, text in noticeboard_of(player.hall).notices.news[:1]]
        if changes := self.untold_changes():
            lines.append(f"Since your last call: {' '.join(changes)}")
        return [line for line in lines if line]

    def _plaque(self, unlisted: tuple[MenuEntry, ...] = ()) -> Plaque:
        """As many of these as fit, the most pressing first. A rank is not worth saying again."""
        pieces: list[Spans] = []
        if keys := " ".join(entry.key.upper() for entry in unlisted if entry.waiting):
            pieces.append(((f"* Waiting for you: {keys}", YELLOW),))
        for entry in self._entries:
            if reminder := entry.reminder():
                pieces.append((key(entry.key.upper()), (f" {reminder}", YELLOW)))
        notice = self.earning
        if not notice and (day := self.standing.resets_on):
            notice = f"Bankrolls start afresh on {day:%B} {day.day}."
        if notice:  # the doors repeat the reminders, but nothing else tells how to earn
            pieces.insert(0 if self.earning else len(pieces), with_money(notice))
        pieces += _rank_pieces(rank_of(self._call.player))
        spans = pieces[0]
        for piece in pieces[1:]:
            if room_for(text_of(longer := (*spans, dim(" ∙ "), *piece))) > _PLAQUE_WIDTH:
                break
            spans = longer
        return Plaque(spans, say=notice)


def _rank_pieces(rank: Rank | None) -> list[Spans]:
    if rank is None:
        return [(dim("Guests are on no list"),)]
    if not rank.next_above:
        among = f" of {counted(rank.out_of, 'player')}" if rank.out_of > 1 else ""
        return [(f"You top the rich list{among}",)]
    return [
        (f"You are {ordinal(rank.rank)} of {rank.out_of:,} on the rich list",),
        ((dollars(rank.gap), YELLOW), dim(f" behind {shortened(rank.next_above, 16)}")),
    ]
