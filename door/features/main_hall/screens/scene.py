"""The main hall as one caller sees it, in our own picture or under the sysop's."""

from functools import partial

from msgspec.structs import replace

from door.base.text import ago
from door.call.call import Call
from door.call.entries import Entry, Suggestion, Urgency, in_order
from door.features.main_hall.screens import noticeboard
from door.features.main_hall.screens.marquee import MARQUEE_ROWS, Marquee
from door.features.main_hall.service import Standing, company_of, noticeboard_of, others_at
from door.features.main_hall.suggestions import most_urgent
from door.tables.games import APPEARANCES, games_by_key
from door.ui.cells import Cells
from door.ui.colours import BLACK, GREY
from door.ui.drawing.boxes import PLAQUE_ROW, TOP
from door.ui.page import Scene
from door.ui.parts.art import Art
from door.ui.parts.menu import (
    SPOTLIGHT_ROWS,
    SPOTLIGHT_WIDTH,
    Callout,
    Doors,
    Menu,
    MenuEntry,
    Spotlight,
)
from door.ui.parts.part import Part
from door.ui.parts.text import Plaque, Say
from door.ui.prompt import Choice
from door.ui.spans import Spans, dim, with_money
from engine.games import GAMES

SIGN_UP = Choice("a", "sign up", weight="quiet")  # U is a game's
_TITLE = "Main hall"
_LEFT, _TOP = 3, TOP + MARQUEE_ROWS
_LISTED_UNDER_ART, _TALLEST_ART = 11, 14  # rows
_VISITS_WITH_CHANGES = 3  # a regular may not look up the first time
_EMBLEM = (6, 6)
_REASONS = {
    Urgency.OPPONENT_WAITS: "Your move",
    Urgency.CHALLENGED: "A challenge",
    Urgency.INVITED: "An invitation",
    Urgency.BROKE: "Out of money",
    Urgency.FIRST_GAME: "Start here",
    Urgency.NEW_TODAY: "New today",
    Urgency.LAST_GAME: "Play again",
}


class MainHall:
    def __init__(self, call: Call, entries: list[Entry]) -> None:
        self.standing: Standing
        self.earning = ""  # how a caller who is broke can earn
        self.art: tuple[Cells, ...] = ()
        self.visits = 0  # to the menu, before this one
        self._call = call
        self._entries = entries
        self._came_at = call.hall.store.clock()
        self._has_spoken = self._has_told_changes = False

    def scene(self) -> Scene:
        tables = tuple(self._table(key, game) for key, game in games_by_key().items())
        signs = ((entry.sign(), entry.heading) for entry in self._entries)
        rooms = tuple(replace(sign, heading=heading) for sign, heading in signs if sign)
        games = Menu((_LEFT + SPOTLIGHT_WIDTH + 3, _TOP + 1), tables, 2, "Games")
        doors, spotlight = Doors((_LEFT, _TOP + SPOTLIGHT_ROWS), rooms), self._spotlight()
        if self.art:
            return Scene(_TITLE, BLACK, self._under_art(games, doors, spotlight), framed=False)
        if self._call.console.is_terminal and len(self._changes_within(2)) > 1:
            doors = replace(doors, has_headings=False)  # the changes take their row
        parts: list[Part] = [Marquee(self._call.hall.config.hall.name), games, doors]
        if self._call.console.profile.plain:
            parts += map(Say, filter(None, [*self._said_once(), self._notice()]))
            parts += self._callout(PLAQUE_ROW)
        elif self._call.console.is_terminal:
            parts += self._foot(doors.at[1] + doors.height)
        else:
            parts += [*self._callout(TOP), *self._side()]
        return Scene(_TITLE, BLACK, [*parts, *([spotlight] if spotlight else [])])

    def in_legend(self) -> list[Choice]:
        """The doors that the sysop's art leaves no room for."""
        signs = (entry.sign() for entry in self._entries) if self.art else ()
        return [Choice(sign.key, sign.title.lower()) for sign in signs if sign and sign.is_spare]

    def untold_changes(self, *, in_full: bool = False) -> list[str]:
        had_told, self._has_told_changes = self._has_told_changes, True
        return [] if had_told else self._changes(in_full=in_full)

    def _changes(self, *, in_full: bool = False) -> list[str]:
        """The most pressing first: a screen may have room for only a few."""
        if self._call.player.arrival.last_call is None or self.visits >= _VISITS_WITH_CHANGES:
            return []
        lines = in_order([line for entry in self._entries for line in entry.changes()])
        first = None if in_full else self._most_urgent()
        return [line for line in lines if not (first and line == first.repeats)]

    def _most_urgent(self) -> Suggestion | None:
        return most_urgent(self._call.hall.config, self.standing, self._entries, self.earning)

    def _table(self, key: str, game: str) -> MenuEntry:
        look = APPEARANCES[game]
        table = partial(MenuEntry, key, GAMES[game].title, look.felt, emblem=look.emblem)
        if game in self.standing.open_games:
            return table("round open", waiting=True)
        if not self._call.hall.config.offers(game):
            return table("closed", is_closed=True)
        others = others_at(self._call.player, game)
        return table(look.blurb, company=f"{others:,} playing" if others else "")

    def _spotlight(self) -> Spotlight | None:
        if (first := self._most_urgent()) is None:
            return None
        return Spotlight(
            (_LEFT, _TOP),
            first.key,
            _REASONS.get(first.urgency, "Waiting for you"),
            first.title,
            first.sentence,
            first.action,
            APPEARANCES[first.game].emblem if first.game else _EMBLEM,
        )

    def _notice(self) -> str:
        """How to earn, unless the spotlight says that; or when the money is reset."""
        first = self._most_urgent() if self.earning else None
        if self.earning and not (first and first.sentence == self.earning):
            return self.earning
        day = self.standing.resets_on
        return f"Bankrolls start afresh on {day:%B} {day.day}." if day else ""

    def _news(self) -> list[Spans]:
        hall = self._call.hall
        notices = noticeboard_of(hall).notices
        lines = noticeboard.latest(notices, hall.store.clock(), self._call.fit_name)
        offer = f"You are a guest. For a new, lasting bankroll, {self._call.how_to(SIGN_UP)}."
        return [(offer,), *lines] if self._call.may_sign_up else lines

    def _changes_within(self, rows: int) -> list[Spans]:
        changes = self._changes()
        return noticeboard.changes_in_lines(changes, rows) if changes else []

    def _callout(self, y: int) -> list[Part]:
        lines = ((entry.key, entry.callout()) for entry in self._entries)
        called: list[Part] = [Callout(y, key, line) for key, line in lines if line]
        return called[:1]

    def _foot(self, top: int) -> list[Part]:
        """A line under the doors, and who is here. A callout takes the place of the lesser."""
        notice, company = self._notice(), noticeboard.in_one_line(company_of(self._call.player))
        pressing = self._changes_within(PLAQUE_ROW - top)
        if notice and not pressing:
            pressing = [with_money(notice)]
        if pressing or top >= PLAQUE_ROW:
            last = self._callout(PLAQUE_ROW) or [Plaque(company)]
            return [*noticeboard.rows(top, pressing), *last]
        line = self._callout(PLAQUE_ROW - 1) or noticeboard.rows(top, self._news()[:1])
        return [*line, Plaque(company)]

    def _side(self) -> list[Part]:
        """A browser has room for more."""
        player, notice = self._call.player, self._notice()
        title, lines = "News", self._news()
        if changes := self._changes():
            title = f"Since your last call, {ago(self._came_at - (player.arrival.last_call or 0))}"
            lines = [*map(with_money, changes), *lines]
        parts = noticeboard.beside(company_of(player), title, lines)
        return [*parts, Plaque(with_money(notice), say=notice)] if notice else parts

    def _under_art(self, games: Menu, doors: Doors, spotlight: Spotlight | None) -> list[Part]:
        """Art that is too tall loses its foot, where its keys may have been, so ours are shown."""
        games = Menu(games.at, games.entries, listed_across=5)
        doors = replace(doors, rooms=tuple(room for room in doors.rooms if not room.is_spare))
        room = PLAQUE_ROW - 1 - replace(doors, has_headings=False).height
        names_games = _LISTED_UNDER_ART < len(self.art) <= min(room, _TALLEST_ART)
        art = self.art
        if not names_games:
            art = art[: min(_LISTED_UNDER_ART, room - games.listed_rows)]
        status_row = ((" ", GREY, BLACK),) * len(art[0])
        parts: list[Part] = [Art((status_row, *art))]
        y, plaque = 1 + len(art), spotlight.in_one_line() if spotlight else ()
        if spotlight and spotlight.sentence == self.earning:
            plaque = with_money(self.earning)
        if not names_games:
            parts.append(replace(games, at=(_LEFT, y)))
            y += games.listed_rows
        elif keys := " ".join(each.key.upper() for each in games.entries if each.waiting):
            plaque = (*plaque, dim(f" ∙ Rounds open: {keys}"))
        doors = replace(doors, at=(_LEFT, y), has_headings=y + doors.height + 2 <= PLAQUE_ROW)
        lines = [with_money(notice)] if (notice := self._notice()) else []
        lines += [noticeboard.in_one_line(company_of(self._call.player)), *self._news()[:1]]
        top = y + doors.height
        callout = self._callout(top) if top < PLAQUE_ROW else []
        parts += [doors, *callout, *noticeboard.rows(top + len(callout), lines)]
        return [*parts, Plaque(plaque), self._call.status()]

    def _said_once(self) -> list[str]:
        if self._has_spoken:
            return []
        self._has_spoken = True
        player = self._call.player
        lines = [noticeboard.in_words(company_of(player))]
        lines += [f"News: {text}" for _, text in noticeboard_of(player.hall).notices.news[:1]]
        if changes := self.untold_changes():
            lines.append(f"Since your last call: {' '.join(changes)}")
        return lines
