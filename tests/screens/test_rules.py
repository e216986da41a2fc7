from scripts.renew_rules import PAGE, renewed


def test_the_games_page_has_the_rules_that_the_screens_show():
    page = PAGE.read_text("utf-8")
    assert page == renewed(page), "Run: python -m scripts.renew_rules"
