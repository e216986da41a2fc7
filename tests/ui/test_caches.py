"""A door keeps only a little of what it has drawn."""

from door.ui.caches import drawing_cache, trim_for_one_caller


def test_a_cache_is_emptied_only_once_it_has_outgrown_one_caller():
    drawn = []
    draw = drawing_cache(64)(drawn.append)
    for thing in "ababcab":
        draw(thing)
        trim_for_one_caller()
    assert "".join(drawn) == "abcab"
