"""Each badge is for its feat, and not for a near miss or a helped one."""

import pytest

from door.core.round_state import Step
from door.features.badges.catalogue import every_badge
from engine.games import GAMES
from engine.record import Record
from engine.round import restore
from tests.support.skill.ladder import badges, high_match, high_round, news

OTHER_GAMES = [key for key in GAMES if key != "high" and GAMES[key].match_wins]
LIAR = "bet 0, stand, "
CARD = "11111 22222 33333 44444 55555 66666 66666 66666 22333 12344 12345 {} 66666"
BOXES = ", ".join(f"score {box}" for box in "othfvx34usl") + ", score y, score c"
# At Dudo every die is a 2, so the opener loses a die by the first, and the other by the second.
OVERBID, DOUBTED = ", bid 1 6, liar", ", bid 1 2, liar"
SHORT, LONG = "bet 0" + DOUBTED + OVERBID * 4, "bet 0" + OVERBID * 4 + DOUBTED + OVERBID * 4
# The feat, its game, its moves, the faces that do it, and those that just fail to.
FEATS = [
    (
        "liar-bluff",
        "liar",
        LIAR + "claim 22234, claim 33345, liar",
        "61 12346 12346",
        "61 22256 12346",
    ),
    ("liar-catch", "liar", LIAR + "claim 22234, liar", "16 12346 12346", "16 12346 22234"),
    ("liar-aces", "liar", LIAR + "claim 11111", "61 11111 11111", "61 11112 11111"),
    ("poker-five", "poker", "bet 0, stand, stand", "61 22222 12346", "61 22223 12346"),
    ("poker-overtake", "poker", "bet 0, stand, stand", "16 22223 33334", "61 33334 22223"),
    ("high-thirty", "high", "bet 0, stand, stand", "61 66666 11111", "61 66665 66666"),
    ("dice21-four", "dice21", "bet 1, roll, roll, roll, stand", "61 6663 1", "16 6663 1"),
    ("craps-hard", "craps", "roll, bet 1 hardway, roll", "22 22", "22 13"),
    (
        "craps-long",
        "craps",
        "bet 1 pass" + ", roll" * 10,
        "22" + "55" * 8 + "13",
        "22" + "55" * 8 + "34",
    ),
    ("fourfivesix-named", "fourfivesix", "bet 1", "61 645", "16 645"),
    ("big6-sweep", "big6", "bet 1 1, bet 1 2, bet 1 3, roll", "321", "421"),
    ("chuck-triple", "chuck", "bet 1 4", "444", "555"),
    ("yahtsee-fifty", "yahtsee", BOXES, CARD.format("44444"), CARD.format("44443")),
    ("yahtsee-clean", "yahtsee", BOXES, CARD.format("44444"), CARD.format("44443")),
    ("yahtsee-300", "yahtsee", BOXES, CARD.format("44444"), "12346" * 13),
    ("dudo-full", "dudo", SHORT, "61" + "2" * 40, "16" + "2" * 40),
    ("dudo-last", "dudo", LONG, "61" + "2" * 54, "16" + "2" * 54),
    ("dudo-calls", "dudo", SHORT, "61" + "2" * 40, "16" + "2" * 40),
    ("farkle-turn", "farkle", "bet 0, bank", "61 111112 223346 111123", "16 111112 223346 111123"),
    ("farkle-run", "farkle", "bet 0, bank", "61 123456 223346 111111", "61 111234 223346 111111"),
    (
        "farkle-behind",
        "farkle",
        "bet 0, bank, bank",
        "16 111112 111234 223346 111111",
        "16 111123 111234 223346 111111",
    ),
]


def feats_of(game, moves, faces):
    played = restore(Record(game, faces.replace(" ", ""), tuple(moves.split(", "))))
    assert played.over
    return Step.of(played).feats


@pytest.mark.parametrize(("feat", "game", "moves", "hit", "miss"), FEATS, ids=[f[0] for f in FEATS])
def test_a_feat_and_its_near_miss(feat, game, moves, hit, miss):
    assert feat in feats_of(game, moves, hit)
    assert feat not in feats_of(game, moves, miss)


def test_every_feat_is_tried_and_fits_the_list():
    declared = [feat.key for game in GAMES.values() for feat in game.feats]
    assert sorted(declared) == sorted(case[0] for case in FEATS)
    for badge in every_badge().values():
        assert len(badge.title) <= 15 and len(badge.where) <= 13 and len(badge.about) <= 43


def test_no_two_badges_share_a_title():
    titles = [badge.title for badge in every_badge().values()]
    assert len(set(titles)) == len(titles)


async def test_a_badge_is_news_once_and_outlasts_one_void(hall, ann):
    tables = [await hall.tables.play(ann, "chuck", "444", "bet 1 4") for _ in range(2)]
    assert news(hall) == ["earned the badge Full Cage."]
    hall.sysop.ok("void", tables[0].row.id, "a fault", "--yes")
    assert badges(hall) == {"chuck-triple"} and news(hall)
    hall.sysop.ok("void", tables[1].row.id, "a fault", "--yes")
    assert (badges(hall), news(hall)) == (set(), [])


async def test_a_hinted_round_earns_none(hall, ann):
    table = await hall.tables.play(ann, "high", "61 66666", "bet 0")
    await table.note_hint()
    await table.play("stand")
    assert table.is_over and badges(hall) == set()


@pytest.mark.parametrize(("level", "earned"), [(1, set()), (2, {"liar-catch"})])
async def test_some_take_the_strongest_opponent(hall, ann, monkeypatch, level, earned):
    def bluff(level, view, chance):
        return "stand" if view.ask == "deal" else "claim 66665"

    monkeypatch.setattr("door.core.play.table.choose", bluff)
    table = await hall.tables.open(ann, "liar")
    table.choose_opponent(level, match=False)
    hall.dice.line_up("16 12346 12346")
    for move in ("bet 0", "liar"):
        await table.play(move)
    assert badges(hall) == earned


async def test_a_streak_takes_five_wins_that_all_stand(hall, ann):
    rounds = []
    for _ in range(5):
        assert badges(hall) == set()
        rounds.append((await hall.tables.play(ann, "underover", "12", "bet 1 under")).row.id)
    assert badges(hall) == {"streak"}
    hall.sysop.ok("void", rounds[1], "a fault", "--yes")
    assert badges(hall) == set()


async def test_the_daily_earns_by_its_days_and_never_by_its_dice(hall, ann, monkeypatch):
    monkeypatch.setattr("door.features.daily.service.daily_dice", lambda seed: hall.dice.dice)
    for _ in range(7):
        assert badges(hall) == set()
        table = await hall.tables.play(ann, "daily", CARD.format("44444"), None, *BOXES.split(", "))
        assert table.row.score >= 300
        await hall.pass_days(1)
    assert badges(hall) == {"dailies"}


async def test_the_ladders_badges(hall, ann, monkeypatch):
    for _ in range(2):
        await high_match(hall, ann)
    await high_round(hall, ann, win=False)
    await high_match(hall, ann)
    assert badges(hall) == {"beat-0", "beat-1", "beat-2"}
    for game in OTHER_GAMES:
        monkeypatch.setattr(GAMES[game], "match_wins", 0)
    await high_match(hall, ann)
    assert badges(hall) == {"beat-0", "beat-1", "beat-2", "whitewash", "top"}


THE_OTHER_LADDERS = f"hall.closed_games = {OTHER_GAMES}"


@pytest.mark.parametrize("settings", [THE_OTHER_LADDERS], ids=["closed"])
async def test_top_perch_goes_by_the_games_of_its_day(hall, ann, monkeypatch):
    matches = [await high_match(hall, ann) for _ in range(3)]
    assert "top" in badges(hall)
    hall.reopen()  # with every game open
    monkeypatch.setattr(GAMES["dice21"], "match_wins", 2)  # as a new game would have
    hall.sysop.ok("void", (await hall.tables.play_round(ann, "chuck")).id, "a fault", "--yes")
    assert "top" in badges(hall)
    hall.sysop.ok("void", matches[-1][0], "a fault", "--yes")
    assert "top" not in badges(hall)
