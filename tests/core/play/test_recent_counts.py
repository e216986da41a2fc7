from door.core.hall.recent_counts import RecentCounts


def test_each_addition_counts_for_its_own_span_of_time():
    now = 0
    counts = RecentCounts(900, clock=lambda: now)
    counts.add("a")
    now = 600
    counts.add("a")
    assert (counts.count("a"), counts.count("b")) == (2, 0)
    now = 901
    assert counts.count("a") == 1
    now = 1501
    assert counts.count("a") == 0


def test_the_stalest_key_makes_room():
    counts = RecentCounts(900)
    for key in ("stale", *map(str, range(20_000))):
        counts.add(key)
    assert (counts.count("stale"), counts.count("0")) == (0, 1)
