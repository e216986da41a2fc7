"""The two kinds of screen that words are chosen for."""

import re
from types import SimpleNamespace

WITH_KEYS, WITH_TAPS = (
    SimpleNamespace(console=SimpleNamespace(is_terminal=is_terminal))
    for is_terminal in (True, False)
)
SPEAKS_OF_KEYS = re.compile(r"(?i:\b(press|type|keys?|brackets|line \d)\b)|\bF\d|\{(.|Enter|\d+)\}")
HAND_VALUE = re.compile(r"(?<![$,\d])\d{3,}(?![\d%])")
