"""Playing a hall into a release's sample, which has a row in every table that can keep one."""

from unittest.mock import patch

from door.base.ticket import PublicKey
from door.core import arrivals, deletions
from door.core.accounts import players, recovery_codes, sessions, ssh_keys
from door.core.admission import switches
from door.core.hall.passwords import hash_password
from door.core.rounds import clock_tending, seating
from door.features.bailout import store as bailout
from door.features.blocking import store as blocks
from door.features.cup.store import summary
from door.features.invitations.service import invite
from door.features.league import store as league
from door.features.parties import store as wrong_codes
from door.features.push import store as push
from door.features.puzzles import store as puzzles
from door.features.scores.catalogue import read_rankings
from door.features.scores.store import rankings
from door.features.spares import store as spares
from door.features.wall import store as posts
from engine.games import GAMES
from tests.support import parties as friends
from tests.support.clock import Clock
from tests.support.live import DEAL, ask_for_clock, play_dice21
from tests.support.releases import PASSWORD
from tests.support.skill import ladder, ratings
from tests.support.skill.cup import Cup
from tests.support.skill.daily import play_daily
from tests.support.skill.puzzles import made, note_answers
from tests.support.spares import HOME, call_from

SETTINGS = """
[hall]
timezone = "UTC"
[sysop_menu]
accounts = ["Renée"]
[announcements]
to = ["irc://127.0.0.1:1/#dice"]
"""

EMPTY = {
    "calls": "nobody is on",
    "audiences": "nobody is watching",
}

# The other four are settled by their bet. Two of them can at least wait as a challenge.
OPENINGS = {
    "liar": ("61", "bet 5", "stand", "claim 12346"),
    "poker": ("61", "bet 6", "reroll 12"),
    "high": ("61", "bet 7"),
    "dice21": ("61", "bet 8", "roll"),
    "craps": ("35", "bet 9 pass", "bet 2 big6", "roll"),
    "big6": ("", "bet 10 3"),
    "yahtsee": ("", None, "score c", "reroll 135"),
}


async def fill(hall):
    """From a Monday, for a month and a half."""
    password_hash = hash_password(PASSWORD)
    await hall.store.write(players.sign_up, "Renée", password_hash)
    await _first_season(hall)
    await hall.pass_days(30)
    await _cup_under_way(hall)
    renee, pip = await hall.tables.caller("Renée"), await hall.tables.caller("Pip", "BBS")
    await _account(hall, renee, password_hash)
    await _open_rounds(hall, renee, pip)
    await _linked(hall, renee, pip)
    await _open_match(hall, pip)
    await _stopped_clock(hall, renee)
    await _talk(hall, renee, pip)
    await _table_of_friends(hall, renee, pip)
    await _reaching_people(hall, renee, pip)
    await _way_back(hall)
    await _league(hall)
    await _notified(hall, renee, pip)
    await hall.grade()
    await hall.store.write(_keep_marks, pip.player)
    hall.clock.advance(seconds=10)  # since Zed left, or their turn clock would stop
    await hall.store.write(wrong_codes.count_wrong, [f"player {pip.player}"])
    await hall.tables.hang_up(pip, renee)
    with patch("time.time", Clock(hall.clock(), stopped=True)):
        hall.sysop.ok("ban-address", "192.0.2.128/25", "A nuisance")
        hall.sysop.ok("mute", "Twin", "--for", "2w")
        hall.sysop.ok("broadcast", "The hall closes early tonight.")


async def _first_season(hall):
    """Every game, a Daily, a rung of the ladder, a rating, a rival, and a cup won."""
    renee, pip = await hall.tables.caller("Renée"), await hall.tables.caller("Pip", "BBS")
    for seed, game in enumerate(GAMES):
        await hall.tables.finish(await hall.tables.open(pip, game), seed)
    await hall.tables.finish(await hall.tables.open(renee, "daily"))
    await ladder.high_match(hall, pip)
    await ratings.play_best(hall, renee, rounds=4)
    await ratings.beat(hall, pip, renee)
    resigned = await hall.tables.sit_down(renee, pip, "poker", 3)
    await (await hall.tables.seat(pip, resigned)).resign()
    await hall.tables.hang_up(renee, pip)
    await Cup(hall).win("Pip")


async def _cup_under_way(hall):
    """Pip is part-way through a card for the second round."""
    cup = Cup(hall)
    await cup.enter("Pip")
    await cup.play("Pip")
    await cup.play("Pip", moves=4)
    await cup.enter("Pip")  # for the next one too


async def _account(hall, renee, password_hash):
    write = hall.store.write
    await write(players.save_prefs, renee.player, '{"sound":false,"border":2}')
    await write(sessions.begin, bytes(32), renee.player, "renee")
    key = PublicKey("ssh-ed25519", "SHA256:" + "A" * 43)
    await write(ssh_keys.remember, renee, password_hash, key)
    account = players.Account(renee.player, password_hash)
    await write(recovery_codes.replace, account, hash_password("CDFH-JKMN-PRTW-XY34"))


async def _open_rounds(hall, renee, pip):
    for game, (faces, *moves) in OPENINGS.items():
        table = await hall.tables.play(renee, game, faces, *moves)
        assert not table.played.over, game
    for game in ("barbudi", "fourfivesix"):
        await hall.tables.offer(renee, None, game, 11)
    await (await hall.tables.seat(pip, await hall.tables.offer(renee, pip, "high", 2))).call_off()
    live = await hall.tables.sit_down(pip, renee, "liar", 12)
    await (await hall.tables.seat(pip, live)).say("Good luck, Renée.")
    await hall.tables.leave_open(pip, "daily")
    await ladder.high_round(hall, pip, win=True)


async def _open_match(hall, pip):
    """Best of three with Zed, who is a round down. They have agreed on a turn clock."""
    zed = await hall.tables.caller("Zed")
    hall.dice.faces.clear()
    hall.dice.line_up(DEAL)
    match = await hall.tables.sit_down(pip, zed, "dice21", 20, best_of=3)
    await play_dice21(hall, (pip, zed), match, winner=0)
    for caller in (pip, zed):
        await ask_for_clock(hall, caller, match)
    await hall.store.write(clock_tending.tend)
    await hall.tables.hang_up(zed)


async def _table_of_friends(hall, renee, pip):
    """One round of High Dice, of which Pip resigned, and Puddle made the third."""
    table = await friends.seated(hall, [renee, pip], "high", characters=[0])
    await (await hall.tables.seat(pip, table)).resign()
    await friends.play_out(hall, [renee], table)


async def _reaching_people(hall, renee, pip):
    """Pip invites Renée to a table, and has blocked Ida."""
    table = await friends.open_table(hall, pip, "yahtsee", 2)
    await hall.store.write(invite, pip, table, renee.player, "Come and lose.")
    await hall.store.write(blocks.add, pip.player, await hall.player("Ida"))


async def _stopped_clock(hall, renee):
    ida = await hall.tables.caller("Ida")
    hall.dice.line_up(DEAL)
    table = await hall.tables.sit_down(renee, ida, "dice21", 4)
    for caller in (renee, ida):
        await ask_for_clock(hall, caller, table)
    await hall.store.write(arrivals.stop_clocks, ida)
    await hall.tables.hang_up(ida)


async def _linked(hall, renee, pip):
    """Twin shares Ann's address, and so has an unranked Daily. Renée and Pip are a household."""
    for name in ("Ann", "Twin"):
        await call_from(hall, name, HOME)
        await play_daily(hall, name)
    ann, twin = [await call_from(hall, name, HOME) for name in ("Ann", "Twin")]
    await ratings.beat(hall, ann, twin)
    await hall.tables.hang_up(ann, twin)
    await hall.store.write(spares.join_household, (renee.player, pip.player))


async def _talk(hall, renee, pip):
    await hall.store.write(posts.add, pip, "wall", "Sixes are a way of life.")
    await hall.store.write(posts.add, renee, "lobby", "Anyone for Barbudi?")
    await hall.store.write(posts.set_open, "lobby", False)
    await hall.store.write(switches.set_motd, "The cup has been drawn.")


async def _way_back(hall):
    """Олег is broke, is paid for a puzzle, and asks to be deleted."""
    oleg = await hall.tables.caller("Олег")
    await hall.set_bankroll("Олег", 0)
    today = await hall.store.read(puzzles.source, 0)
    await hall.store.write(puzzles.keep, today.day, made(today.seed, today.rules))
    await note_answers(hall, oleg, 1)
    await hall.store.write(bailout.collect, oleg)
    await hall.store.write(deletions.ask, oleg.player)
    await hall.tables.hang_up(oleg)


async def _league(hall):
    timing = league.Timing(int(hall.clock() * 1000), hall.clock())
    scores = [league.Score("richest", "", "Ida", 5000), league.Score("rating", "", "Ida", 1800)]
    await hall.store.write(league.save, [league.Report("barn", timing, "Barn", "2027-04", scores)])
    await hall.store.write(league.next_stamp, 0)


async def _notified(hall, renee, pip):
    """Renée was told of a challenge that is now withdrawn, by a service to which no hall posts."""
    browser = push.Subscription("https://push.invalid/renee", bytes(65), bytes(16), "dice.example")
    await hall.store.write(push.subscribe, bytes(32), browser)
    for table in await hall.store.read(seating.tables_of, renee.player):
        await hall.store.write(push.pass_turn, table.row)
    offer = await hall.tables.seat(pip, await hall.tables.offer(pip, renee, "high", 0))
    await hall.store.write(push.admit_challenge, renee.player, offer.row, 1)
    await offer.call_off()


def _keep_marks(tx, player):
    rankings.keep_marks(tx, read_rankings(tx), player)
    summary.keep_mark(tx, player)
