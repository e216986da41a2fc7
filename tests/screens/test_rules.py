from scripts.renew_rules import GUIDE, renewed


def test_the_players_guide_has_the_rules_that_the_screens_show():
    guide = GUIDE.read_text("utf-8")
    assert guide == renewed(guide), "Run: python -m scripts.renew_rules"
