from pathlib import Path

from tests.support.links import until


async def test_a_finished_round_reaches_the_bulletins(hall, pip):
    richest = Path(hall.config.bulletins.folder) / "richest.txt"
    await until(lambda: richest.exists() and "Pip" in richest.read_text())
    hall.dice.line_up("444")
    await pip.open("chuck")
    await pip.bet(10, on=4, then=r"\$1,030")
    await hall.close()
    assert "$1,030" in richest.read_text()
