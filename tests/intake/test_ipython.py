"""IPython is the standard: the same cells give the same `VALUE` there and in our loader."""

import json
import sys
from contextlib import closing
from pathlib import Path

import pytest

from grader import Answer, Assignment, Part
from grader.assignment.suite import Suite
from grader.grading.assignment_info import expected_contents
from grader.grading.student_code.sandboxed import SandboxedCode
from grader.intake.files import Files
from grader.intake.submission import open_submission
from grader.sandbox.limits import Limits
from grader.sandbox.sandbox import Sandbox
from tests.support.running import run, write
from tests.support.students import notebook, suite_of

BESIDE = {
    "constants.py": "K = 7\nNAME = __name__\ndef get(): return K",
    "uses_theirs.py": "K = K + 1",
    "arguments.py": "import sys\nARGUMENTS = sys.argv[1:]",
    "stops.py": "K = 1\nraise ValueError\nK = 2",
    "other.ipynb": notebook("%time K = 3", "K += 1"),
    "data/k.txt": "5",
}

CELLS = {
    "time": ["%time K = 2", "VALUE = K"],
    "time_gives_a_value": ["VALUE = %time 2 + 3"],
    "time_in_a_loop": ["VALUE = []\nfor n in range(3):\n    %time VALUE.append(n)"],
    "time_in_a_function": ["def f(n):\n    r = %time n + 1\n    return r", "VALUE = f(1)"],
    "time_sets_no_global": ["K = 1\ndef f():\n    %time K = 2\nf()", "VALUE = K"],
    "time_deep_in_a_class": [
        "class A:\n    def f(self, n):\n        if n:\n            %matplotlib --list\n"
        "            r = %time n * 2\n        return r\nVALUE = A().f(4)"
    ],
    "time_continued": ["%time K = 1 + \\\n    2\nVALUE = K"],
    "time_twice": ["%time %time K = 2", "VALUE = K"],
    "cell_time": ["%%time\nK = 2\ndef f(): return K", "VALUE = f()"],
    "stacked_cell_magics": ["%%capture\n%%time\n%time K = 2", "VALUE = K"],
    "named_capture": ["%%capture printed\nK = 2\nprint(K)", "VALUE = K"],
    "prun": ["%%prun -q\nK = 2", "%prun -q J = 3", "VALUE = K + J"],
    "timeit_has_its_own_names": ["K = 1", "%%timeit -n 1 -r 1\nK = 2", "VALUE = K"],
    "timeit_changes_objects": ["VALUE = []", "%timeit -n 2 -r 3 VALUE.append(0)"],
    "timeit_result": ["t = %timeit -o -n1 -r2 pass", "VALUE = len(t.timings)"],
    "run": ["%run constants.py", "VALUE = [K, NAME]"],
    "run_without_ending": ["%run constants", "VALUE = K"],
    "run_has_its_own_globals": ["%run constants", "K = 0\nVALUE = get()"],
    "run_interactively": ["K = 1", "%run -i uses_theirs.py", "VALUE = K"],
    "run_by_a_variable": ["name = 'constants'", "%run -n {name}.py", "VALUE = NAME"],
    "run_with_arguments": ["%run arguments.py a 'b c'", "VALUE = ARGUMENTS"],
    "run_that_stops": ["%run stops", "VALUE = K"],
    "run_a_notebook": ["%run ./other.ipynb", "VALUE = K"],
    "automagic": ["run constants", "cd data", "VALUE = K + int(open('k.txt').read())"],
    "cd": ["%cd data\nVALUE = open('k.txt').read()"],
    "env": ["%env K=3", "import os\nVALUE = os.environ['K']"],
    "writefile": [
        "%%writefile w.py\nK = 1",
        "%%writefile -a w.py\nK += 1",
        "from w import K as VALUE",
    ],
    "pylab": ["%pylab agg", "VALUE = [float(mean([1, 2])), sum.__module__, plt.__name__]"],
    "reset": ["K = 1", "%reset -f", "%time J = 1", "VALUE = ['K' in globals(), J]"],
    "xdel": ["K = J = 1", "%xdel K", "VALUE = ['K' in globals(), 'J' in globals()]"],
    "own_magic": [
        "get_ipython().register_magic_function(lambda line: line * 2, 'line', 'twice')",
        "VALUE = %twice ab",
    ],
    "as_exported": ["get_ipython().run_cell_magic('time', '', 'K = 2\\n')", "VALUE = K"],
    "imported_shell": ["from IPython import get_ipython", "VALUE = get_ipython() is not None"],
    "await": ["import asyncio\nVALUE = await asyncio.sleep(0, 3)"],
    "await_across_cells": [
        "import asyncio\nqueue = asyncio.Queue()\nawait queue.put(1)",
        "async def items():\n    yield await queue.get()",
        "VALUE = []\nasync for item in items():\n    VALUE.append(item)",
    ],
    "source": [
        "K = 0",
        "def f(x):\n    return x  # same",
        "import inspect\nVALUE = inspect.getsource(f)",
    ],
    "source_after_a_magic": [
        "%time 1\nimport functools, inspect\n@functools.cache\ndef f():\n    return 1\nK = 2",
        "VALUE = inspect.getsource(f)",
    ],
    "classic_prompts": [">>> def f():\n...     return 2\n>>> VALUE = f()"],
    "numbered_prompts": ["In [1]: K = 2", "In [2]: def f():\n   ...:     return K", "VALUE = f()"],
    "prompts_in_a_docstring": [
        'def f():\n    """\n    >>> f()\n    """\nVALUE = f.__doc__.strip()'
    ],
    "indented_cell": ["    K = 1\n    if K:\n        VALUE = K"],
    "percent_that_is_no_magic": ["VALUE = [7\n% 4, '''\n%time\n!ls''']\n%time 0"],
    "help": ["K = 1\nlen?", "?len", "VALUE = K"],
    "last_values": ["1 + 1", "3", "4;", "VALUE = [_, __, Out[1], _2]"],
    "own_underscore": ["_ = 'mine'", "3", "VALUE = _"],
    "future_import": [
        "from __future__ import annotations",
        "def f(x: Absent): return 1\nVALUE = f(0)",
    ],
    "pickled_class": ["import pickle\nclass A: k = 1", "VALUE = pickle.loads(pickle.dumps(A())).k"],
    "main": ["if __name__ == '__main__':\n    VALUE = 1"],
}

REAL_IPYTHON = """
import json, os, sys
from IPython.core.interactiveshell import InteractiveShell
class Shell(InteractiveShell):
    def enable_gui(self, gui=None): pass
shell, home, values = Shell.instance(), os.getcwd(), {}
sys.path.insert(0, "")
for name, cells in json.load(sys.stdin).items():
    os.chdir(home)
    shell.reset()
    shell.displayhook.flush()
    for cell in cells:
        shell.run_cell(cell, store_history=True)
    values[name] = shell.user_ns.get("VALUE")
print("\\n" + json.dumps(values))
"""


@pytest.fixture(scope="module")
def in_ipython(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("ipython"), BESIDE)
    environment = {"IPYTHONDIR": folder / ".ipython", "MPLBACKEND": "Agg"}
    cells = json.dumps(CELLS)
    output = run(sys.executable, "-c", REAL_IPYTHON, cwd=folder, env=environment, input=cells)
    return json.loads(output.strip().rpartition("\n")[2])


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox(Limits(seconds=20)) as opened:
        yield opened


@pytest.mark.parametrize("name", CELLS)
def test_a_notebook_gives_what_ipython_gives(name, in_ipython, sandbox):
    texts = BESIDE | {"hw1.ipynb": notebook(*CELLS[name])}
    files = Files({file: text.encode() for file, text in texts.items()})
    program = open_submission(files, expected_contents(suite_of("hw1")), "hw1.ipynb").program
    outline = Assignment("hw1", "", [Part("1", "", 0, [Answer("VALUE", "")])])
    with closing(SandboxedCode(sandbox, program, Suite(Path(), outline))) as code:
        code.load()
    assert in_ipython[name] is not None
    failures = [failed.report for failed in code.failed_statements]
    assert code.answers["VALUE"].value == in_ipython[name], failures
