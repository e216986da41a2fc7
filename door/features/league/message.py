"""A board's message: a signature, a space, and JSON. docs/league.md fixes this format for ever."""

import hmac
from datetime import date
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from door.base.config import League
from door.base.text import NAME_WIDTH
from door.features.league.store import LAST_STAMP, TEAM
from engine.rating.scale import FLAWLESS
from engine.record import Rules

VERSION = 1
MOST_DOLLARS = 999_999_999_999
# Twenty full turns. So bounded, our largest message is within the least limit a sysop can set.
MOST_FACES, MOST_MOVES = 300, 60
MOST_POINTS = 9999
_LEAST_LIMIT = 16384  # bytes
_SIGNED_FROM = 65

Name = Annotated[str, Meta(max_length=NAME_WIDTH)]


class Rejected(Exception):
    """Why a message is ignored, in our own words and never the sender's."""


class Purse(Struct, frozen=True):
    name: Name
    bankroll: Annotated[int, Meta(ge=0, le=MOST_DOLLARS)]


class Game(Struct, frozen=True):
    """A finished Yahtsee game on one card."""

    name: Name
    score: int
    rules: Rules
    faces: Annotated[str, Meta(pattern=r"\A[1-6]*\Z", max_length=MOST_FACES)]
    moves: Annotated[tuple[Annotated[str, Meta(max_length=12)], ...], Meta(max_length=MOST_MOVES)]


class Rated(Struct, frozen=True):
    name: Name
    rating: Annotated[int, Meta(ge=0, le=FLAWLESS)]


class Card(Struct, frozen=True):
    name: Name
    score: Annotated[int, Meta(ge=0, le=MOST_POINTS)]


class SoFar(Struct, frozen=True):
    """A Daily that is still being played. Its games would give its dice away, so none is sent."""

    day: date
    cards: Annotated[tuple[Card, ...], Meta(max_length=TEAM)]


class Standings(Struct, frozen=True, omit_defaults=True):
    hall: Name
    richest: Annotated[tuple[Purse, ...], Meta(max_length=TEAM)]
    month: Annotated[str, Meta(pattern=r"\A[0-9]{4}-[0-9]{2}\Z")]
    yahtsee: Annotated[tuple[Game, ...], Meta(max_length=TEAM)]
    day: date | None
    daily: Annotated[tuple[Game, ...], Meta(max_length=TEAM)]
    ratings: Annotated[tuple[Rated, ...], Meta(max_length=TEAM)] = ()  # 1.0.0 has none
    today: SoFar | None = None


class Message(Struct, frozen=True):
    version: int
    stamp: Annotated[int, Meta(ge=0, le=LAST_STAMP)]
    standings: Standings


class _AnyVersion(Struct):
    version: Annotated[int, Meta(ge=1)]


def topic(league: League, board: str) -> str:
    return f"dicehall/{league.name}/{board}"


def signed(league: League, board: str, body: bytes) -> bytes:
    return _signature(league, board, body) + body


def seal(league: League, stamp: int, standings: Standings) -> bytes:
    payload = signed(league, league.board, msgspec.json.encode(Message(VERSION, stamp, standings)))
    if len(payload) > _LEAST_LIMIT and standings.today:  # only if all else is at its very largest
        return seal(league, stamp, replace(standings, today=None))
    return payload


def unseal(league: League, board: str, payload: bytes, largest: int) -> Message:
    """Nothing is parsed until its size and signature have passed."""
    if len(payload) > largest:
        raise Rejected("larger than limits.league_message_bytes")
    body = payload[_SIGNED_FROM:]
    if not hmac.compare_digest(payload[:_SIGNED_FROM], _signature(league, board, body)):
        raise Rejected("not signed with this league's secret")
    try:
        if msgspec.json.decode(body, type=_AnyVersion).version > VERSION:
            raise Rejected("from a newer Dice Hall; upgrade to see it")
        return msgspec.json.decode(body, type=Message)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise Rejected("malformed") from None


def _signature(league: League, board: str, body: bytes) -> bytes:
    """With the space after it. No text that makes a Daily's seed starts as a topic does."""
    text = f"{topic(league, board)}\n".encode() + body
    return hmac.digest(league.secret.encode(), text, "sha256").hex().encode() + b" "
