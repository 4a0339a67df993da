"""All that a student handed in for a marker to read. It is a part of `result.json`."""

import re
from typing import Literal, NamedTuple

from msgspec import Struct

PICTURE_SCHEME = "picture:"  # in a passage, before the digest of a picture that was copied
PICTURE_LINK = re.compile(rf"!\[\]\({PICTURE_SCHEME}([0-9a-f]{{64}})\)")  # captures that digest

Copies = dict[str, bytes]  # files and pictures, by their digests
# Markdown is rendered. Plain text and remarks, which stand in code, are shown as they were typed.
Style = Literal["markdown", "plain", "remark"]
Role = Literal[
    "document",  # the marking page opens it: a PDF, a picture, a Word file
    "text",  # its passages are shown
    "code",
    "support",  # it came with the kit, or the code opens it, or a passage shows it
    "other",  # it can only be downloaded
]


class Passage(Struct, frozen=True):
    """A cell, a figure, or a stretch of a file."""

    file: str
    part: str  # the one under whose heading it stands, if any
    style: Style
    text: str


class WorkFile(Struct, frozen=True):
    """A file that the student handed in, and how a marker gets to see it."""

    name: str
    role: Role
    size: int
    digest: str  # names its copy in the results folder; empty if it has none


class PartView(NamedTuple):
    """The passages, sorted by how likely they are to answer one part."""

    answer: list[Passage]  # under its heading
    loose: list[Passage]  # in files that have no part's heading
    rest: list[Passage]


class Writing(Struct, omit_defaults=True):
    """One submission's written work: its passages, its files, and what cannot be shown."""

    passages: list[Passage] = []
    files: list[WorkFile] = []
    unseen: list[str] = []  # what a marker cannot see, and why

    @property
    def is_blank(self) -> bool:
        """Whether it is certain that nothing was written."""
        return not (self.passages or self.unseen or self.attachments)

    @property
    def attachments(self) -> list[WorkFile]:
        """The files that may hold an answer to any part, and are not among the passages."""
        return [file for file in self.files if file.role in ("document", "other")]

    @property
    def documents(self) -> list[WorkFile]:
        """The files that the marking page opens, such as PDFs and pictures."""
        return [file for file in self.files if file.role == "document"]

    def view_of(self, part: str) -> PartView:
        """Sort the passages for the marker of one part."""
        headed_files = {passage.file for passage in self.passages if passage.part}
        view = PartView([], [], [])
        for passage in self.passages:
            if passage.part == part:
                view.answer.append(passage)
            elif passage.file not in headed_files and passage.style != "remark":
                view.loose.append(passage)
            else:
                view.rest.append(passage)
        return view
