"""Finding out whether a caller could play, and what to mend if not."""

from collections.abc import Iterator
from pathlib import Path

from door.bbs.doctor import hall, launchers, permissions
from door.bbs.doctor.finding import Finding
from door.bbs.doctor.trial import trial_findings
from door.config import Config


def examine(config: Config, config_file: Path | None) -> Iterator[tuple[str, list[Finding]]]:
    """What was looked at, and what was found there."""
    doors = launchers.launchers_of(config, config_file)
    yield "Settings", list(hall.settings_findings(config))
    yield "Permissions", list(permissions.findings(config, config_file, doors))
    yield "Tables", list(hall.table_findings())
    yield "Database", list(hall.database_findings(config))
    if not doors:
        yield "Test call", list(trial_findings(config, launchers.bare_door(config_file)))
    for door in doors:
        found = list(launchers.findings(config, door))
        yield f"Launcher {door}", found
        if not any(finding.stops_play for finding in found):
            yield "Test call", list(trial_findings(config, [str(door)]))
