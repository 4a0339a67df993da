"""What an assignment asks for, as far as finding it in a submission needs."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class ExpectedContents:
    """The names to look for in a submission, and the starter's text, which is nobody's work."""

    name: str  # the homework's, such as `hw5`
    graded_names: frozenset[str]
    functions: frozenset[str]  # those of the graded names that are not short answers
    is_attempted_in: Callable[[str, str], bool]  # (graded name, a text that was not run)
    part_ids: tuple[str, ...]
    written_parts: tuple[str, ...]
    starter_lines: frozenset[str]  # of its prose
    starter_comments: frozenset[str]
    kit_readme: frozenset[str]  # its lines, without the name of the wheel
