"""What a hall holds, in terms that do not depend on how it is stored."""

import json

from door.store.accounts import ledger, players
from door.store.rounds import rows
from door.store.scores import lists

PASSWORD = "open sesame"
NAMES = ("Renée", "Pip")


async def contents(store):
    return json.loads(json.dumps(await store.read(_read)))


def _read(tx):
    found = {name: players.find(tx, name) for name in NAMES}
    return {
        "money": {n: (ledger.bankroll(tx, p), ledger.staked(tx, p)) for n, p in found.items()},
        "rounds": [
            f"{players.name_of(tx, row.player0)} {row.kind} {row.state} {row.record}"
            for row in rows.select(tx, "ORDER BY id")
        ],
        "fame": [" ".join(map(str, title)) for title in lists.fame(tx, 99)],
    }
