"""The others in the hall, and the player's rank among all, as one caller is shown them."""

from collections import Counter

from msgspec import Struct

from door.core.accounts.presence import title_of
from door.core.hall.player import Player
from door.features.main_hall.service.noticeboard import noticeboard_of


class Company(Struct, frozen=True):
    size: int  # with the caller
    players: list[tuple[str, str]]  # the latest to arrive, and where each is
    guests: list[tuple[str, int]]  # how many are at each place, the most first
    last_callers: list[tuple[str, float]]  # who have left, and how many seconds ago
    day: int


class Rank(Struct, frozen=True):
    place: int  # on the rich list
    out_of: int
    next_above: str
    gap: int  # to them


def company_of(player: Player) -> Company:
    """The noticeboard may not have heard of the caller yet, so they are counted apart."""
    notices, now = noticeboard_of(player.hall).notices, player.hall.store.clock()
    crowd, own = notices.crowd, None if player.is_guest else player.id
    guests, seen_at = Counter(crowd.guest_counts), crowd.places.get(player.position.caller)
    if player.is_guest and seen_at is not None:
        guests[seen_at] -= 1
    return Company(
        size=crowd.size + (seen_at is None),
        players=[(seen.name, title_of(seen.place)) for seen in crowd.latest if seen.player != own],
        guests=[(title_of(place), count) for place, count in (+guests).most_common()],
        last_callers=[(name, now - at) for name, at in notices.last_callers if name != player.name],
        day=int(now // 86400),
    )


def others_at(player: Player, place: str) -> int:
    """The caller has perhaps only just left it."""
    crowd = noticeboard_of(player.hall).notices.crowd
    return crowd.counts.get(place, 0) - (crowd.places.get(player.position.caller) == place)


def rank_of(player: Player) -> Rank | None:
    if player.is_guest:
        return None
    rankings = noticeboard_of(player.hall).rankings
    rich, held = rankings.rich, player.bankroll
    out_of = len(rich.order) + (player.id not in rich.values)
    if (above := rich.next_above(player.id, held)) is None:
        return Rank(1, out_of, "", 0)
    gap = rich.values[above] - held
    return Rank(rich.rank(player.id, held), out_of, rankings.names[above], gap)
