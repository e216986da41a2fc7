"""The news's table, since format 3."""

from door.db.marks import Migration, feature_migrations
from door.db.tx import Tx


def _keep_facts(tx: Tx) -> None:
    from door.features.news.format_4 import keep_facts

    keep_facts(tx)


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_keep_facts]}
