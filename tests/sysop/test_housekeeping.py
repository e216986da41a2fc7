"""Starting afresh, purging idle players, and keeping only the last backups."""

from contextlib import closing
from importlib.metadata import version

import pytest

from door.base.errors import Refused
from door.core.accounts import players
from door.db.connect import transaction
from door.db.opening import open_database
from door.features.daily.store import daily
from door.sysop import reset
from tests.support.hall import config_in
from tests.support.releases import unpack_sample

LEAGUE = '[league]\nbroker = "mqtt://127.0.0.1:1"\nname = "l"\nboard = "b"\nsecret = "twelve chars"'


async def played_in(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed", "ATTIC")
    await hall.tables.play(pip, "craps", "34", "bet 200 pass", "roll")
    hall.sysop.ok("end-season", "--yes")
    for game in ("liar", "yahtsee", "daily"):
        await hall.tables.play_round(pip, game)
    await (await hall.tables.seat(pip, await hall.tables.sit_down(pip, zed))).say("hello")


KEPT = {
    *("players", "accounts", "identities", "ssh_keys", "sessions"),  # or names could be taken
    *("deletions", "push_subscriptions", "blocks"),  # what the players have asked for
    *("sysops", "address_bans", "switches", "closed_places", "notices"),  # the sysop's orders
    *("hall", "last_turn", "time_zone", "days_called", "clocks_tended"),  # the calendar
    *("file_mark", "signals", "call_totals", "attendance", "last_calls"),
    *("traces", "trace_salt", "households"),  # linked accounts stay so
    *("league_boards", "league_scores", "league_sent"),  # other boards' word
    "sqlite_sequence",  # a number must never come to mean another round, player or call
}


def test_starting_afresh_empties_every_table_that_is_not_meant_to_stay(tmp_path):
    """The newest sample has a row in every table. A feature clears its own, in its upkeep.py."""
    unpack_sample(version("dicehall"), tmp_path / "data")
    config = config_in(tmp_path)
    with closing(open_database(config)) as db, transaction(db, config, write=True) as tx:
        reset.reset_hall(tx, forget_players=False)
        tables = [
            name for (name,) in tx.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
        ]
        filled = {table for table in tables if tx.value(f"SELECT count(*) FROM {table}")}
    assert filled - KEPT == {"ledger", "seasons", "dailies", "news"}
    assert filled >= KEPT


async def test_starting_afresh_leaves_only_names_and_can_be_undone(hall):
    await played_in(hall)
    before, money = hall.contents(), hall.sysop.money()
    refused = hall.sysop.run("start-afresh", typed="\n")
    assert refused.status == 2 and "5 rounds" in refused.err and "ends 2 calls" in refused.err
    assert hall.contents() == before

    hall.sysop.ok("start-afresh", typed="y\n")
    after = hall.contents()
    left = {table: len(after[table]) for table in after.keys() - KEPT if after[table]}
    assert left == {"ledger": 2, "seasons": 1, "dailies": 1, "news": 1}
    assert after["accounts"] == before["accounts"] and after["identities"] == before["identities"]
    assert after["dailies"][0][1] != before["dailies"][0][1]  # the old dice have been seen
    assert hall.sysop.money() == {"Pip": (1000, 0), "Zed": (1000, 0)}
    pip = await hall.tables.caller("Pip")
    assert (await hall.tables.play_round(pip, "daily")).id == 6
    hall.sysop.ok("check")

    await hall.tables.hang_up(pip)
    hall.sysop.ok("restore", *(hall.config.data / "backups").glob("before-afresh-*.db"), "--yes")
    assert hall.sysop.money() == money


@pytest.mark.parametrize("settings", ['[sysop_menu]\naccounts = ["Boss"]', LEAGUE])
async def test_forgetting_players_keeps_the_banned_and_the_sysops(hall, settings):
    await played_in(hall)
    await hall.tables.caller("Boss")
    if "Boss" in settings:
        hall.sysop.ok("grant", "Boss", "--yes")
    hall.sysop.ok("ban", "Zed")
    hall.sysop.ok("start-afresh", "--forget-players", "--yes")
    assert set(hall.sysop.money()) == ({"Boss", "Zed"} if "Boss" in settings else {"Zed"})
    assert await hall.store.read(players.account, "Pip") is None
    hall.sysop.ok("check")


@pytest.mark.parametrize("settings", [LEAGUE])
async def test_in_a_league_starting_afresh_gives_no_second_try_at_the_same_dice(hall):
    await played_in(hall)
    today = await hall.store.read(daily.current)
    hall.sysop.ok("start-afresh", "--yes")
    hall.sysop.ok("check")
    assert await hall.store.read(daily.current) == today
    with pytest.raises(Refused, match="had today's attempt"):
        await hall.tables.play_round(await hall.tables.caller("Pip"), "daily")


async def test_a_caller_who_is_on_is_told_and_can_call_again(hall, pip):
    await pip.open("dice21")
    await pip.bet(50)
    hall.sysop.ok("start-afresh", "--yes")
    await pip.see("started the whole game afresh")
    await (await hall.call()).see(r"\$1,000")
    hall.sysop.ok("check")


@pytest.mark.parametrize("settings", ['[sysop_menu]\naccounts = ["Boss"]'])
async def test_purge_takes_only_the_idle_whom_nothing_needs(hall):
    names = ("Idle", "Recent", "On", "Banned", "Boss", "Champion", "Challenged")
    callers = {name: await hall.tables.caller(name) for name in names}
    hall.sysop.ok("grant", "Boss", "--yes")
    await hall.tables.play(callers["Champion"], "craps", "34", "bet 200 pass", "roll")
    hall.sysop.ok("end-season", "--yes")
    await hall.tables.leave_open(callers["Idle"], "yahtsee")
    await hall.tables.offer(callers["Recent"], callers["Challenged"])
    await hall.tables.hang_up(*(callers[name] for name in names if name != "On"))
    hall.sysop.ok("ban", "Banned")
    hall.query("UPDATE players SET last_call = last_call - 86400 * iif(name = 'Recent', 29, 31)")

    refused = hall.sysop.run("purge", 30, typed="n\n")
    assert refused.status == 2 and "Idle" in refused.out and len(hall.sysop.money()) == 7
    assert "Purged 1 player" in hall.sysop.ok("purge", 30, typed="y\n")
    assert set(names) - set(hall.sysop.money()) == {"Idle"}
    assert "nobody to purge" in hall.sysop.ok("purge", 30)
    assert len(list((hall.config.data / "backups").glob("before-purge-*.db"))) == 1
    hall.sysop.ok("check")
    assert hall.sysop.run("purge", 0, "--yes").status == 2


async def test_purge_spares_one_who_calls_while_it_is_asking(hall, monkeypatch):
    await hall.tables.hang_up(*[await hall.tables.caller(f"Idle {n}") for n in range(25)])
    hall.query("UPDATE players SET last_call = 0")
    calls_now = "UPDATE players SET last_call = unixepoch() WHERE name = 'Idle 7'"
    monkeypatch.setattr("click.confirm", lambda *_, **__: hall.query(calls_now) == [])
    assert "Purged 24 players" in hall.sysop.ok("purge", 30)
    assert list(hall.sysop.money()) == ["Idle 7"]


async def test_keep_deletes_only_older_dated_backups_and_asks_first(hall, tmp_path):
    folder = tmp_path / "safe"
    folder.mkdir()
    dated = [f"dicehall-2020010{day}-030000.db" for day in (3, 1, 2)]
    others = {"dicehall-mine.db", "replaced-20190101-030000.db", "notes.txt"}
    for name in (*dated, *others):
        (folder / name).touch()

    def left():
        return {file.name for file in folder.iterdir()}

    for mistake in [(folder, "--keep", 2), (folder, "--keep", 0), (folder / "x.db", "--keep", 2)]:
        assert hall.sysop.run("backup", *mistake, typed="n\n").status == 2
    assert left() == {*dated, *others}
    hall.sysop.ok("backup", folder, "--keep", 5)
    hall.sysop.ok("backup", folder, "--keep", 3, typed="y\n")
    assert len(left()) == 6 and left() & {*dated, *others} == {dated[0], *others}


async def test_keep_deletes_nothing_if_the_new_backup_fails(hall):
    hall.sysop.ok("backup")
    hall.close_store()
    hall.database.write_bytes(b"not a database" * 999)
    assert hall.sysop.run("backup", "--keep", 1, "--yes").status == 2
    assert len(list((hall.config.data / "backups").iterdir())) == 1


@pytest.mark.parametrize(
    "slip",
    [
        "purge -5",
        "purge 30d",
        "purge 99999",
        "void abc why",
        "void 0 why",
        "void 1",
        "backup --keep x",
    ],
)
async def test_a_slip_gets_one_line(hall, slip):
    before = hall.contents()
    outcome = hall.sysop.run(*slip.split(), "--yes")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert hall.contents() == before
