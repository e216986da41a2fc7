"""The high-score lists as plain values: the hall's screens and the bulletins show the same."""

from collections.abc import Iterable
from datetime import date, datetime

from msgspec import Struct
from msgspec.structs import replace

from door.base.text import counted, dollars, short_date
from door.core import seasons
from door.db.tx import Tx
from door.features.cup.store import summary
from door.features.cup.store.summary import Summary
from door.features.daily.store import daily, ranks
from door.features.news import store as news
from door.features.ratings.store import standings
from door.features.ratings.store.standings import Rating
from door.features.scores.store import lists
from engine.games import GAMES
from engine.rating.scale import FLAWLESS, rank_name

LENGTH = 10
CUP_TITLE = "The weekly cup"
DETAIL_WIDTH = 24
_CUPS_IN_FAME = 4
_TITLES = {"richest": "Richest", "win": "Best win", "streak": "Streak"}


class Line(Struct, frozen=True):
    rank: int | None  # ties share one; None in a list that is not a ranking
    name: str  # at most NAME_WIDTH characters of any script, and not yet made inert
    value: int | float
    shown: str  # the value as it is written
    detail: str  # at most DETAIL_WIDTH long


class ScoreList(Struct, frozen=True):
    key: str
    title: str
    note: str  # one line of at most 70 characters
    lines: list[Line]
    when_empty: str
    # If it holds only the heads of several rankings: those that it has had to cut short.
    in_full: "list[ScoreList] | None" = None


class Scores(Struct, frozen=True):
    hall: str
    season: str  # a sentence: which season this is, and what its end will bring
    as_of: datetime
    lists: list[ScoreList]
    news: list[tuple[str, str]]  # the day and the line, newest first
    cup: Summary | None = None  # its winners are among the lists too


Entry = tuple[str, int | float, str, str]  # a Line without its rank


def gather(tx: Tx) -> Scores:
    found, cup = [_richest(tx)], summary.summary(tx)
    for game in lists.scored_games():
        found += [_best_games(tx, game), _averages(tx, game)]
    found += [*_wins(tx), *_dailies(tx), _cup(cup), _ratings(tx), _fame(tx, cup)]
    if tx.config.in_league:
        found += _league(tx)
    headlines = [(_day_of(tx, at), text) for at, text in news.latest(tx, 8)]
    as_of = datetime.fromtimestamp(tx.now).astimezone(tx.zone)
    return Scores(tx.config.hall.name, season_line(tx), as_of, found, headlines, cup)


def season_line(tx: Tx) -> str:
    season, turns = seasons.month_name(seasons.season(tx)[1]), short_date(seasons.season_ends(tx))
    if tx.config.money.reset_each_season:
        return f"Season of {season}. Bankrolls start afresh on {turns}."
    return f"Season of {season}. Champions are named on {turns}."


def ranked(entries: Iterable[Entry]) -> list[Line]:
    """Number entries that are already in order; equal values share a rank."""
    lines: list[Line] = []
    for place, (name, value, shown, detail) in enumerate(entries, 1):
        rank = lines[-1].rank if lines and lines[-1].value == value else place
        lines.append(Line(rank, name, value, shown, detail[:DETAIL_WIDTH]))
    return lines


def _day_of(tx: Tx, at: float) -> str:
    return short_date(datetime.fromtimestamp(at, tx.zone))


def _richest(tx: Tx) -> ScoreList:
    lines = ranked((name, held, dollars(held), on) for name, held, on in lists.richest(tx, LENGTH))
    note = "Money in hand; stakes still on a table do not count."
    return ScoreList("richest", "Richest players", note, lines, "Nobody has called yet.")


def _best_games(tx: Tx, key: str) -> ScoreList:
    game = GAMES[key]
    lines = ranked(
        (b.name, b.value, str(b.value), _day_of(tx, b.at)) for b in lists.bests(tx, key, LENGTH)
    )
    note = "Each player's best this season, without hints."
    return ScoreList(key, f"Best {game.title} games", note, lines, game.listing.nobody_yet)


def _averages(tx: Tx, key: str) -> ScoreList:
    game = GAMES[key]
    lines = ranked(
        (name, mean, f"{mean:.1f}", counted(games, "game"))
        for name, mean, games in lists.averages(tx, key, LENGTH)
    )
    return ScoreList(
        lists.averages_key(key),
        f"{game.title} averages",
        "An unfinished game counts as 0, and points after a hint do not count.",
        lines,
        f"Nobody has played {lists.GAMES_FOR_AN_AVERAGE} games this season.",
    )


def _wins(tx: Tx) -> list[ScoreList]:
    wins = ranked(
        (b.name, b.value, dollars(b.value), GAMES[b.game].title)
        for b in lists.bests(tx, "win", LENGTH)
    )
    streaks = ranked(
        (b.name, b.value, f"{b.value} in a row", GAMES[b.game].title)
        for b in lists.bests(tx, "streak", LENGTH)
    )
    return [
        ScoreList(
            "wins",
            "Biggest wins",
            "The most taken from the house in one round this season.",
            wins,
            "The house is unbeaten this season.",
        ),
        ScoreList(
            "streaks",
            "Longest streaks",
            "Wins in a row at one game: for money, unhinted, against the best.",
            streaks,
            "Nobody has won twice running this season.",
        ),
    ]


def _dailies(tx: Tx) -> list[ScoreList]:
    days = daily.latest(tx, 2)
    played = [
        ranked((b.name, b.value, str(b.value), "") for b in lists.daily_scores(tx, d.day, LENGTH))
        for d in days
    ] + [[], []]
    today = f"{short_date(days[0].day)}: one" if days else "One"
    last = "Its list appears here once its day is over."
    if len(days) == 2:
        date, best = short_date(days[1].day), daily.best(tx, days[1].day)
        last = f"{date}." if best is None else f"{date}: best play scored {best}."
    note = f"{today} attempt each, on the same dice."
    return [
        ScoreList("daily", "Today's Daily", note, played[0], "Nobody has finished it yet."),
        ScoreList("last-daily", "The last Daily", last, played[1], "Nobody finished it."),
        _daily_skill(tx, days[1].day if len(days) == 2 else None),
    ]


def _daily_skill(tx: Tx, day: str | None) -> ScoreList:
    graded = ranks.by_skill(tx, day, LENGTH) if day else []
    lines = ranked((e.name, e.value, str(e.value), rank_name(e.value)) for e in graded)
    note = "Its list appears here once its day is over."
    if day:
        note = f"{short_date(day)}: the choices, with luck left out. Best play is {FLAWLESS}."
    is_in_play = day and not daily.is_over(tx, day)
    empty = "It is ranked once the last cards are in." if is_in_play else "Nobody finished it."
    return ScoreList("daily-skill", "The last Daily, by skill", note, lines, empty)


def _ratings(tx: Tx) -> ScoreList:
    """Every game's leader, then every game's second, and so on while there is room."""
    kinds = list(standings.kinds())
    full = [_ratings_at(tx, kind) for kind in kinds]
    places = [(place, at) for at, each in enumerate(full) for place in range(len(each.lines))]
    shown = sorted((at, place) for place, at in sorted(places)[:LENGTH])
    return ScoreList(
        "ratings",
        "Ratings",
        "The leaders at each game. Where choices are rated, 2000 is flawless.",
        [_with_game(full[at].lines[place], kinds[at]) for at, place in shown],
        "Nobody has played a rated game lately.",
        in_full=[
            each
            for at, each in enumerate(full)
            if each.lines and (at, len(each.lines) - 1) not in shown
        ],
    )


def _with_game(line: Line, kind: str) -> Line:
    return replace(line, detail=f"{standings.title_of(kind)} {line.detail}")


def _ratings_at(tx: Tx, kind: str) -> ScoreList:
    def entry(each: Rating) -> Entry:
        return each.name, each.rating, each.shown, each.rank

    by = "recent choices, not the dice" if standings.is_by_choices(kind) else "results"
    return ScoreList(
        f"ratings-{kind}",
        f"Ratings: {standings.title_of(kind)}",
        f"By {by}. A ? marks a provisional rating.",
        ranked(map(entry, standings.leaders(tx, kind, LENGTH))),
        "",
    )


def _cup(cup: Summary) -> ScoreList:
    note = cup.headline if cup.last_eight else "A knockout: nobody need be on at the same time."
    return ScoreList("cup", CUP_TITLE, note, _cup_winners(cup), cup.invitation)


def _cup_winners(cup: Summary) -> list[Line]:
    return [
        Line(None, won.name, won.score, str(won.score), f"Cup of {short_date(won.day)}")
        for won in cup.champions
    ]


def _fame(tx: Tx, cup: Summary) -> ScoreList:
    lines = _cup_winners(cup)[:_CUPS_IN_FAME]
    for month, kind, name, value in lists.fame(tx, 12 - len(lines)):
        if kind.startswith(standings.TITLE):
            title = standings.title_of(kind.removeprefix(standings.TITLE))
            when = f"{date.fromisoformat(f'{month}-01'):%b %Y}"
            lines.append(Line(None, name, value, f"rated {value}", f"{when} {title}"))
            continue
        shown = dollars(value) if kind in ("richest", "win") else str(value)
        title = GAMES[kind].title if kind in GAMES else _TITLES.get(kind, kind)
        lines.append(Line(None, name, value, shown, f"{seasons.month_name(month)} {title}"))
    note = "Each season's champions, and the cup's latest winners."
    return ScoreList("fame", "Hall of fame", note, lines, "The first are named when a month ends.")


def _league(tx: Tx) -> list[ScoreList]:
    from door.features.league.lists import league_lists

    return [
        ScoreList(each.key, each.title, each.note, ranked(each.entries), each.when_empty)
        for each in league_lists(tx, LENGTH)
    ]
