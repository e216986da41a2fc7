"""How hard to fuzz. By default, quickly and with fixed seeds.

`FUZZ=20 scripts/test` tries twenty times as many cases, and new ones on each run.
"""

import os
import random

from hypothesis import HealthCheck, settings

TIMES = int(os.environ.get("FUZZ") or 1)


def fuzzed(examples):
    return settings(
        max_examples=examples * TIMES,
        derandomize=TIMES == 1,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def seed_for(case):
    """Printed, so that a failure's report has it."""
    seed = case if TIMES == 1 else random.randrange(10**9)
    print("The seed is", seed)
    return seed
