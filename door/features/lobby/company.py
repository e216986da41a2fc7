"""Naming the others at a table."""

from door.core.rounds.seating import Seating


def company(table: Seating) -> tuple[str, int]:
    """The first of the others, and how many more there are."""
    seats = [each for each in table.row.seats if each is not table.own and each.state != "open"]
    house = "the house" if any(each.level is not None for each in seats) else ""
    first = next(iter(table.others), house)
    return first, len(seats) - 1 if first not in ("", house) else 0
