"""CMSX's download: `Submissions/NETID/` and `Submissions/group_of_NETID_NETID/`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.intake import names
from grader.intake.downloads.entries import Entry, Reading
from grader.result.classroom import USUAL_NETID, Origin, Person

_GROUP = "group_of_"
_MAX_PIECES = 10  # each more doubles the ways to join them


def read(paths: list[Path]) -> Reading:
    """Read a folder's contents as CMSX's download, with one submission for each subfolder."""
    folders = [path for path in paths if path.is_dir()]
    has_groups = any(folder.name.startswith(_GROUP) for folder in folders)
    has_loose_work = any(names.is_work(path.name) for path in paths if not path.is_dir())
    is_in_submissions = any(folder.parent.name == "Submissions" for folder in folders)
    return Reading(
        [Entry(folder.name, {"": str(folder)}, _origin(folder.name)) for folder in folders],
        set(folders),
        is_distinctive=has_groups or (is_in_submissions and not has_loose_work),
    )


def _origin(folder: str) -> Origin:
    """Who sent a submission, by the name of its folder."""
    pieces = [folder.lower()]
    if folder.startswith(_GROUP):
        pieces = list(filter(None, folder.removeprefix(_GROUP).lower().split("_")))
    # Underscores separate the members, but a login may hold one too.
    is_unclear = len(pieces) > 2 and not all(map(USUAL_NETID.fullmatch, pieces))
    other_groups = []
    if is_unclear and len(pieces) <= _MAX_PIECES:
        other_groups = [logins for logins in _joinings(pieces) if 1 < len(logins) < len(pieces)]
    return Origin(
        tuple(map(Person, pieces)),
        whole_group=True,
        other_readings=tuple(tuple(map(Person, logins)) for logins in other_groups),
        is_unclear=is_unclear,
        handback=f"Submissions/{folder}/",
    )


def _joinings(pieces: Sequence[str]) -> Iterator[list[str]]:
    """Every way to join neighbouring pieces into logins."""
    yield ["_".join(pieces)]
    for count in range(1, len(pieces)):
        for rest in _joinings(pieces[count:]):
            yield ["_".join(pieces[:count]), *rest]
