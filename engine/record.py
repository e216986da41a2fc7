"""A round as a record: the one form that is stored, replayed and advised on."""

from typing import Annotated, Any, Literal

import msgspec

Rules = Literal["classic", "official"]
Limits = tuple[int, int]

STANDARD_LIMITS: Limits = (1, 500)
LARGEST_BET = 1_000_000
MOST_SEATS = 6


class MalformedRecord(ValueError):
    """The record is wrong as a whole, rather than at one of its moves."""


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    game: str
    faces: Annotated[str, msgspec.Meta(pattern=r"\A[1-6]*\Z")]
    moves: tuple[str, ...]
    first: Literal[0, 1] | None = None
    rules: Rules | None = None
    limits: Limits = STANDARD_LIMITS  # the table's least and greatest bet
    cards: Literal[1, 2] = 1  # in a solitaire game: 2 is a match
    live: bool = False  # it is between callers, so a seat may forfeit
    seats: int | None = None  # a `Round`'s own record has it only for more than two

    def __post_init__(self) -> None:
        if not 1 <= self.limits[0] <= self.limits[1] <= LARGEST_BET:
            raise ValueError(f"limits must be a least and a greatest bet, 1 to {LARGEST_BET}")

    def as_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] = msgspec.to_builtins(self)
        return fields


def new_record(game: str, **terms: Any) -> Record:
    """The record of a round in which nothing has happened yet."""
    return Record(game, "", (), **terms)


_DECODER = msgspec.json.Decoder(Record)


def parse_record(text: str | bytes) -> Record:
    try:
        return _DECODER.decode(text)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise MalformedRecord(f"malformed record: {error}") from None


def dump_record(record: Record) -> str:
    return msgspec.json.encode(record).decode()
