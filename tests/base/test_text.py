import pytest

from door.base.text import few_figures, inert, printable, shortened


def test_text_keeps_what_a_pc_can_show_and_loses_every_control_code():
    assert printable("Rene\u0301e Łuk\x1b[2J\u202e\u4e2d") == "Renée Luk[2JZhong"
    assert inert("||0404Zed @HANGUP@\x01r") == "!!0404Zed *HANGUP*r"


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Pip (ATTIC)", "Pip (ATTIC)"),
        ("Wolfgang Amadeus Mo", "Wolfgang Amadeu~"),
        ("Wolfgang Amadeus (ATTIC)", "Wolfgang~(ATTIC)"),
    ],
)
def test_a_shortened_name_keeps_its_board(name, short):
    assert shortened(name, 16) == short


def test_large_sums_fit_a_chip():
    assert [few_figures(n) for n in (9999, -300_000, 10**6)] == ["$9,999", "-$300k", "$1,000k"]
