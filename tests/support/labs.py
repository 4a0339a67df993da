"""Small assignments that a test writes for itself."""

from textwrap import dedent

from grader.assignment.loading import load_suite
from grader.grading.check_plan import CheckPlan
from grader.grading.submission_grader import SubmissionGrader
from grader.intake.files import Files
from tests.support.running import write

IMPORTS = "import numpy as np\nimport pytest\nfrom grader import *\n"


class Lab:
    """An assignment named `lab`, with one part. `asks` and `options` are Python, as text."""

    def __init__(self, folder, sandbox, asks, checks, solution, points=1, options="", files=()):
        outline = f"A = Assignment('lab', 'Lab', [Part('1', 'One', {points}, [{asks}])], {options})"
        sources = {
            "assignment.py": f"from grader import *\n{outline}",
            "hidden.py": f"{IMPORTS}SEED = 1\n{dedent(checks)}",
            "solution.py": f"import numpy as np\n{dedent(solution)}",
        }
        self.folder = write(folder, sources | dict(files))
        self.solution = dedent(solution)
        self.plan = CheckPlan(load_suite(folder))
        self._grader = SubmissionGrader(self.plan, sandbox)

    def result(self, source=None, files=(), name="lab.py"):
        """The result of a script; by default, of the reference."""
        code = f"import numpy as np\n{self.solution if source is None else dedent(source)}"
        contents = {name: code} | dict(files)
        return self._grader.grade("zz1", Files({n: text.encode() for n, text in contents.items()}))

    def check(self, source=None, files=(), name="lab.py"):
        """The result of its last check."""
        return list(self.result(source, files, name).checks())[-1]
