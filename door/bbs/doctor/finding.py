"""One thing that the doctor found."""

from msgspec import Struct


class Finding(Struct, frozen=True):
    trouble: str
    remedy: str
    stops_play: bool = True
