import pytest

from door.base.errors import Problem, Refused
from door.base.forbidden_words import has_forbidden_word
from door.base.ticket import Identity
from door.core.accounts import identities, players
from tests.support.hall import config_in

WORDS = ("darn", "ass", "hell", "god", "дурак", "heck*", "*frak*", "dang it", "shilling", "笨蛋")
FORBID = '[moderation]\nforbidden_words = ["darn"]'


@pytest.mark.parametrize(
    "text",
    [
        *("darn", "Oh DARN!", "dárn", "d4rn", "d@rn", "d a r n", "da rn", "d.a-r_n", "d!a!r!n"),
        *("daaaaarn", "BigDarnDog", "darn99", "dаrn", "ｄａｒｎ", "da\u200brn", "𝐝𝐚𝐫𝐧", "darn's"),
        *("a$$", "@$$", "a55", "assss", "heII", "he11", "SHlLLING", "sh!lling!", "g0d"),
        *("ДУРАК", "дypaк", "durak", "hecking", "unfrakked", "dangit", "Dang  it", "你是笨蛋吗"),
    ],
)
def test_no_disguise_hides_a_word(text):
    assert has_forbidden_word(text, WORDS)


@pytest.mark.parametrize(
    "text",
    [
        *("Darnell", "class", "Cassandra", "PASS", "as", "as soon", "hello", "Shelly", "good"),
        *("he'll win", "he’ll", "I rolled a 5 5", "455", "$455", "check", "cedar nut", "go down"),
        *("", "дураки", "!" * 240, "1I" * 120),
    ],
)
def test_innocent_text_passes(text):
    assert not has_forbidden_word(text, WORDS)


@pytest.mark.parametrize("word", ["", "*", "a, b", "d*rn", "x" * 41])
def test_a_word_that_could_never_match_is_a_bad_setting(tmp_path, word):
    with pytest.raises(Problem, match="forbidden_words has"):
        config_in(tmp_path, f'[moderation]\nforbidden_words = ["{word}"]')


async def test_new_names_are_refused_and_old_ones_kept(hall):
    async def name_given(identity):
        player = await hall.store.write(identities.player_for, identity)
        return await hall.store.read(players.name_of, player)

    old = Identity("BBS", "Darn It")
    await name_given(old)
    await name_given(Identity("BBS", name="Pip Lee", alias="Pip", number=4))
    hall.reopen(FORBID)
    assert await name_given(old) == "Darn It"
    assert await name_given(Identity("BBS", "D4rn")) == "Caller"
    assert await name_given(Identity("BBS", name="Pip Lee", alias="Darn", number=4)) == "Pip"
    with pytest.raises(Refused, match="not allowed"):
        await hall.store.write(players.sign_up, "Mr Darn", "hash")
    assert "not allowed" in hall.sysop.run("rename", "Pip", "darn").err


async def test_the_sysop_reads_the_chat_and_forbidden_lines_never_join_it(hall):
    hall.reopen(FORBID)
    pip, zed, _ = [await hall.tables.caller(name) for name in ("Pip", "Zed", "Ann")]
    round_id = await hall.tables.sit_down(pip, zed)
    pips, zeds = await hall.tables.seat(pip, round_id), await hall.tables.seat(zed, round_id)
    await pips.say("good luck |04")
    with pytest.raises(Refused, match="not sent"):
        await zeds.say("d a r n you")
    await zeds.say("bah")
    hall.sysop.ok("mute", "Zed")
    said = [line.split()[3:] for line in hall.sysop.ok("chat", "zed").splitlines()[1:]]
    assert said == [["Pip", "Zed", "good", "luck", "!04"], ["Zed", "Pip", "bah"]]
    assert "luck" not in hall.sysop.ok("chat", "--lines", "1")
    assert hall.sysop.ok("chat", "Ann") == "Nothing has been said.\n"
