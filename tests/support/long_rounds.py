"""Records of the rounds that can go on without end, at any length."""

from engine.record import Record

LONG_ROUNDS = {
    "redeals": lambda n: Record("liar", "1234666521" * (n + 1), ("bet 1", *["redeal"] * n), 0),
    "high dice that tie": lambda n: Record("poker", "33" * n, ("bet 1",)),
    "no pair": lambda n: Record("barbudi", "12" * n, ("bet 1",), 0),
    "no point": lambda n: Record("fourfivesix", "135" * n, ("bet 1",), 0),
    "dice that match": lambda n: Record("big6", "112" + "1" * n, ("bet 1 1", "roll")),
    "a long hand": lambda n: Record("craps", "22" + "33" * n, ("roll",) * (n + 1)),
    "second thoughts": lambda n: Record("big6", "", ("bet 1 1", "takeback") * n),
    "every bet lifted": lambda n: Record(
        "craps", "", ("bet 1 pass",) * n + ("takeback",) * n, limits=(1, 10**6)
    ),
    "further Yahtsees": lambda n: Record("yahtsee", "66666" * n, ("score y",) * n),
}
