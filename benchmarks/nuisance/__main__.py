"""Explore the hall, price every key by every way in, and repeat the dearest beside other callers.

python -m benchmarks.nuisance [--only keys] [--way ssh] [--screen Lobby] [--list]
"""

import re
from collections import Counter
from pathlib import Path

import click
import uvloop

from benchmarks.nuisance.atlas import Atlas
from benchmarks.nuisance.broken import HABITS
from benchmarks.nuisance.bystanders import Bystanders, Harm
from benchmarks.nuisance.explorer import explore
from benchmarks.nuisance.halls import serving
from benchmarks.nuisance.lines import WAYS
from benchmarks.nuisance.survey import Case, paste, repeat, survey
from benchmarks.nuisance.walker import Walker
from benchmarks.rig import Served, describe_machine, report, resident_kb, scratch

_SHOWN = 4  # of the dearest keys, for each way in

Found = dict[str, list[Case]]  # by way in, dearest first


async def find_dearest(
    hall: Served, ways: list[str], pattern: str, exploring: float, surveying: float
) -> tuple[Atlas, Found]:
    async with Bystanders.at(hall) as others:
        atlas, untried = await explore(hall, exploring)
        tried = sum(map(len, atlas.moves.values()))
        print(f"{len(atlas.moves)} screens; {tried:,} keys tried on them, and {untried:,} not")
        report("  the others' slowest reply meanwhile", others.slowest() * 1e3, 100, "ms")
        screens = [each for each in atlas.moves if re.search(pattern, str(each), re.IGNORECASE)]
        found, tries = {}, Counter()
        for way in ways:
            async with Walker(hall, WAYS[way], atlas) as walker:
                cases = await survey(walker, others, screens, tries, surveying)
            found[way] = sorted(cases, reverse=True)
            _report_survey(way, found[way], len(screens))
    priced = {case.screen for cases in found.values() for case in cases}
    print(f"{len(priced)} of {len(screens)} screens were priced by one way in or more")
    return atlas, found


def _report_survey(way: str, cases: list[Case], screens: int) -> None:
    reached = len({case.screen for case in cases})
    print(f"By {way}: {len(cases):,} keys priced on {reached} of {screens} screens. The dearest:")
    for case in cases[:_SHOWN]:
        report(f"  {case}"[:57], case.cost * 1e3, unit="ms")
    if worst := max(cases, key=lambda case: case.slowest, default=None):
        report(f"  others' slowest reply: {worst}"[:57], worst.slowest * 1e3, 100, "ms")


async def repeat_dearest(
    hall: Served, atlas: Atlas, found: Found, count: int, seconds: float
) -> list[Harm]:
    """Each way in takes its dearest keys that no other has taken."""
    harms, taken = [], set()
    async with Bystanders.at(hall) as others:
        for way, cases in found.items():
            fresh = (case for case in cases if str(case) not in taken)
            wanted = len(harms) + 2 * count
            while len(harms) < wanted and (case := next(fresh, None)):
                taken.add(str(case))
                for habit in (repeat, paste):  # each from a new address, with sign-ups to spare
                    async with Walker(hall, WAYS[way], atlas) as walker:
                        if await walker.reach(case.screen):
                            harms.append(await others.suffer(habit(walker, case), seconds))
                            _report_harm(f"by {way} {habit.__name__}s {case}", harms[-1])
    return harms


async def try_broken_clients(hall: Served, pattern: str, seconds: float) -> list[Harm]:
    harms = []
    async with Bystanders.at(hall) as others:
        calm = resident_kb(hall.pid)
        for does, habit in HABITS.items():
            if re.search(pattern, does):
                harms.append(await others.suffer(habit(hall), seconds))
                _report_harm(does, harms[-1])
    peak = resident_kb(hall.pid, "VmHWM")
    report("Peak memory, over that before", (peak - calm) / 1024, unit="MB")
    return harms


def _report_harm(does: str, harm: Harm) -> None:
    print(f"{harm.share:5.0%} of a core; others wait {harm.slowest * 1e3:4.0f} ms: one {does}")


def _report_faults(folder: Path) -> None:
    log = "".join(file.read_text() for file in (folder / "data").glob("*.log*"))
    faults = re.findall(r"^Traceback.*\n(?: .*\n)+.*", log, re.MULTILINE)
    report("Faults in the hall's log", len(faults), 0)
    for fault in list(dict.fromkeys(faults))[:3]:
        print(fault)


@click.command()
@click.option("--only", type=click.Choice(["keys", "broken"]), help="One half of it.")
@click.option("--way", "ways", type=click.Choice(list(WAYS)), multiple=True, default=list(WAYS))
@click.option("--screen", default="", help="Price only the screens that match this pattern.")
@click.option("--habit", default="", help="Try only the broken clients that match this pattern.")
@click.option("--list", "lists", is_flag=True, help="Name every screen that is found.")
@click.option("--explore", "exploring", default=40.0, help="Seconds, at most.")
@click.option("--survey", "surveying", default=18.0, help="Seconds for each way in, at most.")
@click.option("--dearest", default=1, help="How many keys each way in goes on to repeat.")
@click.option("--seconds", default=2.0, help="Over which each share of a core is measured.")
def main(
    only: str | None,
    ways: list[str],
    screen: str,
    habit: str,
    lists: bool,
    exploring: float,
    surveying: float,
    dearest: int,
    seconds: float,
) -> None:
    describe_machine()
    harms = []
    with scratch() as folder:
        if only != "broken":
            with serving(folder, rations=False) as hall:
                atlas, found = uvloop.run(find_dearest(hall, ways, screen, exploring, surveying))
            if lists:
                print(*sorted(atlas.moves), sep="\n")
            with serving(folder, rations=True) as hall:
                harms += uvloop.run(repeat_dearest(hall, atlas, found, dearest, seconds))
        if only != "keys":
            with serving(folder, rations=True) as hall:
                harms += uvloop.run(try_broken_clients(hall, habit, seconds))
        _report_faults(folder)
    if harms:
        report("The others' slowest reply", max(harm.slowest for harm in harms) * 1e3, 100, "ms")
        report("The most that one caller takes", max(harm.share for harm in harms) * 100, 25, "%")


if __name__ == "__main__":
    main()
