"""How a rubric item names the expression that it rewards."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reaches:
    """Earns a rubric item for a step that holds, if one of its sides has this value.

    `using` lists the only letters that the side may have, once the student's own names are written
    out. `after` is LaTeX that some side of the same chain must contain. With `when`, the step must
    hold under that condition; "" is under none. With `or_defines`, a definition will do.
    """

    value: str
    using: str | None = None
    after: str = ""
    when: str | None = None
    or_defines: bool = False
