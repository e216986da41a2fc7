"""The docs lead only to what exists."""

import pkgutil
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_resolves(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if not resolves(page, link)] == []


def test_the_readme_leads_to_every_page():
    linked = re.findall(r"\]\(docs/([\w-]+\.md)", prose(ROOT / "README.md"))
    assert set(linked) == {page.name for page in ROOT.glob("docs/*.md")}


def test_the_config_names_pages_that_exist():
    named = re.findall(r"docs/[\w-]+\.md", (ROOT / "config.toml").read_text("utf-8"))
    assert named and [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize("page", ["best-play.md", "liar-opponent.md"])
def test_the_python_names_that_users_are_shown_exist(page):
    names = re.findall(r"`(engine\.[\w.]+)`", prose(ROOT / "docs" / page))
    assert names
    for name in names:
        pkgutil.resolve_name(name)
