"""Stands in for IPython while a notebook runs. No shell is ever started."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

_PYLAB_MODULES = """
import numpy, numpy as np, matplotlib
from matplotlib import mlab, pylab, pyplot, pyplot as plt
"""


class Shell:
    """What `get_ipython()` returns. Only magics that define things have an effect."""

    def __init__(self, namespace: Callable[[], dict[str, Any]]) -> None:
        self._namespace = namespace

    def run_line_magic(self, name: str, line: str = "") -> Any:
        namespace = self._namespace()
        if name == "time":
            local = sys._getframe(1).f_locals
            try:
                code = compile(line.strip(), "<%time>", "eval")
            except SyntaxError:
                code = compile(line.strip(), "<%time>", "exec")
            return eval(code, namespace, local)
        if name == "pylab":
            exec(_PYLAB_MODULES, namespace)
            namespace.update(figsize=self.display, getfigs=self.display)
            if "--no-import-all" not in line:
                exec("from matplotlib.pylab import *\nfrom numpy import *", namespace)
        elif name == "run" and (script := re.search(r"[^\s'\"]+\.py\b", line)):
            path = Path(script[0]).absolute()
            exec(compile(path.read_bytes(), path, "exec"), namespace)
        return None

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        if name in ("time", "capture"):  # as nbconvert writes them into a script
            exec(cell, self._namespace())
        elif name in ("writefile", "file") and line.split():
            mode = "a" if "-a" in line.split() else "w"
            with open(line.split()[-1], mode, encoding="utf-8") as file:
                file.write(cell)

    def display(self, *values: object, **options: object) -> None:
        """Nobody is looking."""

    def __getattr__(self, name: str) -> Callable[..., None]:
        return self.display
