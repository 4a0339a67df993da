"""One submission's place in a class's download."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.intake.files import Files, Skipped, read_files
from grader.result.origin import Origin
from grader.result.record import Attention


@dataclass(slots=True)
class Entry:
    id: str
    sources: dict[str, str]  # name within the submission ("" for its root) -> path
    origin: Origin = field(default_factory=Origin)
    attention: list[Attention] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)  # when the class's zip was unpacked

    @property
    def folder(self) -> Path:
        """Where its files' names count from."""
        name, path = next(iter(self.sources.items()))
        return Path(path).parent if name else Path(path)

    @property
    def plain_id(self) -> str:
        """What its id would be if its folder were read without a layout."""
        return Path(self.sources[""]).name if "" in self.sources else self.id

    def read(self) -> Files:
        return read_files({name: Path(path) for name, path in self.sources.items()}, self.skipped)
