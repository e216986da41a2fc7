"""The main hall as one caller sees it, in our own picture or under the sysop's."""

from door.base.text import counted, dollars, ordinal, room_for, shortened
from door.call.call import Call
from door.features.main_hall.screens import noticeboard
from door.features.main_hall.screens.greeting import Greeting
from door.features.main_hall.screens.marquee import MARQUEE_ROWS, Marquee
from door.features.main_hall.screens.rooms import rooms_of
from door.features.main_hall.screens.tables import tables_of
from door.features.main_hall.service.company import Rank, company_of, rank_of
from door.features.main_hall.service.noticeboard import noticeboard_of
from door.features.main_hall.service.standing import Standing
from door.ui.cells import Cells
from door.ui.colours import BLACK, GREY, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, PLAQUE_ROW, TOP
from door.ui.page import Scene
from door.ui.parts.art import Art
from door.ui.parts.menu import Doors, Menu, MenuEntry
from door.ui.parts.part import Part
from door.ui.parts.text import Plaque, Say
from door.ui.spans import Spans, dim, key, text_of, with_keys, with_money, without_braces

_TITLE = "Main hall"
_TABLES_ROW = TOP + MARQUEE_ROWS
_DOORS_ROW, _NOTICEBOARD_ROW = _TABLES_ROW + 6, _TABLES_ROW + 8
_TALLEST_ART = 14  # rows, if it names the games itself
_TALLEST_BANNER = 11  # which leaves room for us to name them
_BROWSER_ROWS = 6  # of the noticeboard
_PLAQUE_WIDTH = INNER_WIDTH - 4


class MainHall:
    def __init__(self, call: Call, greeting: Greeting) -> None:
        self.standing: Standing
        self.games: dict[str, str] = {}  # on this page, by key
        self.way_back = ""  # how a caller who is broke can earn
        self.art: tuple[Cells, ...] = ()
        self._call = call
        self._greeting = greeting

    def scene(self) -> Scene:
        player = self._call.player
        tables = tables_of(player, self.standing, self.games)
        if self.art:
            return Scene(_TITLE, BLACK, self._under_art(tables), framed=False)
        parts: list[Part] = [
            Marquee(player.hall.config.hall.name),
            Menu((2, _TABLES_ROW), tables, rows_each=2),
            self._doors(_DOORS_ROW),
        ]
        if self._call.console.profile.plain:
            parts += map(Say, self._said_once())
        else:
            parts += self._noticeboard(_NOTICEBOARD_ROW)
        return Scene(_TITLE, BLACK, [*parts, self._plaque()])

    def _under_art(self, tables: tuple[MenuEntry, ...]) -> list[Part]:
        """Art that is too tall loses its foot, where its keys may have been, so ours are shown."""
        rows = self.art if len(self.art) <= _TALLEST_ART else self.art[:_TALLEST_BANNER]
        status_row = ((" ", GREY, BLACK),) * len(rows[0])
        parts: list[Part] = [Art((status_row, *rows))]
        y, unlisted = 1 + len(rows), tables
        if len(rows) <= _TALLEST_BANNER:
            parts.append(Menu((1, y), tables, rows_each=1))
            y, unlisted = y + 3, ()
        parts += [self._doors(y), *self._noticeboard(y + 2), self._plaque(unlisted)]
        return [*parts, self._call.status()]

    def _doors(self, y: int) -> Doors:
        return Doors((1, y), rooms_of(self._call.player, self.standing, self._greeting))

    def _noticeboard(self, top: int) -> list[Part]:
        player, greeting = self._call.player, self._greeting
        news = noticeboard.latest(noticeboard_of(player.hall).notices, player.hall.store.clock())
        title, first = "News", list[noticeboard.Item]()
        if changes := greeting.changes(self.standing):
            title = greeting.title()
            first = [noticeboard.sentence(line) for line in changes]
        elif self.standing.is_newcomer:
            title = "New here?"
            first = [(spans, (spans,)) for spans in map(with_keys, self._first_steps())]
        height = PLAQUE_ROW - top - 1 if self._call.console.is_terminal else _BROWSER_ROWS
        return noticeboard.parts(top, height, company_of(player), title, [*first, *news])

    def _first_steps(self) -> list[str]:
        return self._greeting.first_steps(self.games)

    def _said_once(self) -> list[str]:
        if not self._greeting.take_turn_to_speak():
            return []
        player = self._call.player
        lines = [noticeboard.in_words(company_of(player))]
        if self.standing.is_newcomer:
            lines += map(without_braces, self._first_steps()[:1])
        elif rank := rank_of(player):
            lines.append(f"You are {ordinal(rank.place)} of {rank.out_of:,} on the rich list.")
        lines += [f"News: {text}" for _, text in noticeboard_of(player.hall).notices.news[:1]]
        if changes := self._greeting.untold_changes(self.standing):
            lines.append(f"Since your last call: {' '.join(changes)}")
        return [line for line in lines if line]

    def _plaque(self, unlisted: tuple[MenuEntry, ...] = ()) -> Plaque:
        """As many of these as fit, the most pressing first. A rank is not worth saying again."""
        pieces: list[Spans] = []
        if keys := " ".join(entry.key.upper() for entry in unlisted if entry.waiting):
            pieces.append(((f"* Waiting for you: {keys}", YELLOW),))
        if moves := _moves(self.standing):
            pieces.append((key("L"), (f" Lobby: {moves}", YELLOW)))
        notice = self.way_back
        if not notice and (day := self.standing.resets_on):
            notice = f"Bankrolls start afresh on {day:%B} {day.day}."
        if notice:  # the doors tell of moves too, but nothing else tells a way back
            pieces.insert(0 if self.way_back else len(pieces), with_money(notice))
        pieces += _rank_pieces(rank_of(self._call.player))
        spans = pieces[0]
        for piece in pieces[1:]:
            if room_for(text_of(longer := (*spans, dim(" ∙ "), *piece))) > _PLAQUE_WIDTH:
                break
            spans = longer
        return Plaque(spans, say=notice)


def _moves(standing: Standing) -> str:
    whose = ("your", standing.my_moves), ("their", standing.their_moves)
    return next((f"{who} move at {counted(count, 'table')}" for who, count in whose if count), "")


def _rank_pieces(rank: Rank | None) -> list[Spans]:
    if rank is None:
        return [(dim("Guests are on no list"),)]
    if not rank.next_above:
        among = f" of {counted(rank.out_of, 'player')}" if rank.out_of > 1 else ""
        return [(f"You top the rich list{among}",)]
    return [
        (f"You are {ordinal(rank.place)} of {rank.out_of:,} on the rich list",),
        ((dollars(rank.gap), YELLOW), dim(f" behind {shortened(rank.next_above, 16)}")),
    ]
