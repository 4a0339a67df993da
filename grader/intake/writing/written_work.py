"""Gathers all of a submission that a marker may need to read."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from grader.intake import names
from grader.intake.code.documents import read_text
from grader.intake.code.program import Source
from grader.intake.expected_contents import ExpectedContents
from grader.intake.files import Files
from grader.intake.notebook_cells import TextBlock
from grader.intake.pictures import Pictures
from grader.intake.writing.file_roles import is_markdown, is_text, list_files, quoted_names
from grader.intake.writing.headings import CUT_NOTE, find_answers, own_prose
from grader.intake.writing.passages import cut_into_passages
from grader.intake.writing.prose_in_code import markdown_in, prose_in
from grader.result.writing import Copies, Passage, Role, Writing

MAX_TEXT_FILES = 50
MAX_SHOWN_CHARACTERS = 1_000_000  # in all of a submission's passages
_MAX_NOTES = 20
_NOTES = (".md", ".markdown")
_WHEEL = re.compile(r"(?<=\./)[\w.+!-]+\.whl")


@dataclass
class WrittenWork:
    answers: dict[str, str] = field(default_factory=dict)  # the text under each part's heading
    prose: str = ""  # all the Markdown of the graded files, and of `.md` files
    writing: Writing = field(default_factory=Writing)
    copies: Copies = field(default_factory=dict)


def gather_written_work(
    files: Files, expected: ExpectedContents, graded: Sequence[Source], candidates: Sequence[Source]
) -> WrittenWork:
    """`candidates` are all the scripts and notebooks that were read, the `graded` ones too."""
    return _Gathering(files, expected, graded, candidates).finish()


class _Gathering:
    def __init__(
        self,
        files: Files,
        expected: ExpectedContents,
        graded: Sequence[Source],
        candidates: Sequence[Source],
    ) -> None:
        self._files, self._expected, self._graded = files, expected, graded
        self._contents = {n: data for n, data in files.contents.items() if n not in files.archives}
        self._pictures = Pictures(self._contents)
        by_file = {source.file: source for source in candidates}
        self._sources = {source.file: by_file[source.file] for source in graded} | by_file
        cells = (cell for source in candidates for cell in source.document.cells)
        self._quoted = quoted_names(cell.source for cell in cells)
        self._others = names.likeliest_first(self._contents.keys() - by_file.keys(), expected.name)
        texts = [name for name in self._others if is_text(name, self._contents[name], self._quoted)]
        self._texts = texts[:MAX_TEXT_FILES]

    def finish(self) -> WrittenWork:
        blocks = {name: self._resolved(name, [self._whole(name)]) for name in self._texts}
        for name, source in self._sources.items():
            blocks[name] = self._resolved(name, prose_in(source, self._expected))
        passages, cut = _within_limit(self._passages(blocks))

        roles: dict[str, Role] = dict.fromkeys(self._pictures.linked_files, "support")
        roles |= dict.fromkeys(self._texts, "text")
        roles |= dict.fromkeys(self._sources, "code")
        listed = list_files(self._contents, roles, self._quoted)
        unseen = [*self._unread(), *self._garbled(), *self._pictures.unseen, *cut, *listed.unseen]
        writing = Writing(passages, listed.files, list(dict.fromkeys(unseen))[:_MAX_NOTES])

        main = self._main_markdown()
        elsewhere = (
            [b.text for b in own if b.kind in ("markdown", "raw")] for own in blocks.values()
        )
        return WrittenWork(
            answers=self._answers(elsewhere) | self._answers(main),
            prose=own_prose(
                (text for texts in main for text in texts), self._expected.starter_lines
            ),
            writing=writing,
            copies=self._pictures.copies | listed.copies,
        )

    def _whole(self, name: str) -> TextBlock:
        return TextBlock(
            "markdown" if is_markdown(name) else "raw", read_text(self._contents[name])
        )

    def _resolved(self, file: str, blocks: Iterable[TextBlock]) -> list[TextBlock]:
        """With their pictures copied out."""
        return [
            replace(block, text=self._pictures.resolve(block.text, file, block.attachments))
            if block.kind in ("markdown", "output")
            else block
            for block in blocks
        ]

    def _passages(self, blocks: dict[str, list[TextBlock]]) -> list[Passage]:
        """What an export or an older copy only repeats is left out."""
        passages: list[Passage] = []
        for file, own in blocks.items():
            seen = {(passage.part, passage.text) for passage in passages}
            given = self._expected.starter_lines
            if _is_readme(file):
                given |= self._lines_from_kit(own)
            found = cut_into_passages(file, own, self._expected.part_ids, given)
            passages += [passage for passage in found if (passage.part, passage.text) not in seen]
        return passages

    def _lines_from_kit(self, readme: list[TextBlock]) -> set[str]:
        lines = (line.strip() for block in readme for line in block.text.split("\n"))
        return {
            line for line in lines if line and _WHEEL.sub("", line) in self._expected.kit_readme
        }

    def _main_markdown(self) -> list[list[str]]:
        """The cells of each file where the handout says that answers go.

        Stored marks are tied to these, so what is chosen here must not change.
        """
        notes = [n for n in self._others if n.lower().endswith(_NOTES) and not _is_readme(n)]
        cells = [self._resolved(name, [self._whole(name)]) for name in notes[:MAX_TEXT_FILES]]
        cells += [self._resolved(source.file, markdown_in(source)) for source in self._graded]
        return [[block.text for block in own] for own in cells]

    def _answers(self, files: Iterable[list[str]]) -> dict[str, str]:
        answers: dict[str, str] = {}
        for texts in files:
            found = find_answers(texts, self._expected.part_ids, self._expected.starter_lines)
            for part, answer in found.items():
                if answer not in (earlier := answers.get(part, "")):
                    answers[part] = f"{earlier}\n\n{answer}".strip()
        return answers

    def _unread(self) -> list[str]:
        skipped = (str(skipped) for skipped in self._files.skipped if skipped.could_hold_work)
        return [*filter(None, [self._files.refusal]), *skipped]

    def _garbled(self) -> list[str]:
        return [
            f"{name} is not saved as UTF-8, so some of its characters cannot be shown."
            for name in self._texts
            if "\N{REPLACEMENT CHARACTER}" in read_text(self._contents[name])
        ]


def _is_readme(name: str) -> bool:
    return names.stem(name).lower() == "readme"


def _within_limit(passages: list[Passage]) -> tuple[list[Passage], list[str]]:
    """The passages that fit, and a note on each file that does not."""
    kept, notes, room = [], [], MAX_SHOWN_CHARACTERS
    for passage in passages:
        room -= len(passage.text)
        if room >= 0:
            kept.append(passage)
        if room < 0 or passage.text.endswith(CUT_NOTE):
            notes.append(f"{passage.file} is too long to be shown whole.")
    return kept, notes
