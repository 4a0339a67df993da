"""The libraries that are imported before student code runs, outside its time limit.

The list is fixed, because these imports are not confined and every later child inherits them.
"""

import re
from contextlib import suppress
from importlib import import_module

LOADED_BY_NUMPY = ["numpy.ma"]  # on the first call of `np.unique` or `np.median`

_SCIPY = (
    "cluster", "integrate", "interpolate", "io", "linalg", "ndimage", "optimize", "signal",
    "sparse", "spatial", "special", "stats",
)  # fmt: skip
_SCIPY_WORD = re.compile(rf"\b({'|'.join(_SCIPY)})\b")
_SKLEARN = (
    "cluster", "datasets", "decomposition", "ensemble", "gaussian_process", "impute",
    "linear_model", "metrics", "model_selection", "neighbors", "preprocessing", "svm", "tree",
)  # fmt: skip
_SKLEARN_WORD = re.compile(rf"\bsklearn(?:\.| import )({'|'.join(_SKLEARN)})\b")
_PLOTTING = ("pylab", "mpl_toolkits.mplot3d", "matplotlib.backends.backend_agg")
_STARTS_IPYTHON = re.compile(r"(?<!%)%(time|run|pylab|cd|env|reset)|%%(timeit|writefile)")


def modules_named_in(source: str) -> set[str]:
    """The modules to preload for some code, guessed from its text.

    Whatever the guess misses, the student's own import loads.
    """
    modules = set()
    if "scipy" in source:
        modules |= {"scipy", *(f"scipy.{word}" for word in _SCIPY_WORD.findall(source))}
    if "sklearn" in source:
        modules |= {"sklearn", *(f"sklearn.{word}" for word in _SKLEARN_WORD.findall(source))}
    if any(word in source for word in ("matplotlib", "pylab", "mpl_toolkits")):
        modules.update(_PLOTTING)
    if _STARTS_IPYTHON.search(source):
        modules.update(("IPython.core.interactiveshell", "IPython.core.magics.execution"))
    return modules


def template_for(modules: set[str]) -> str:
    """The name of the template that forks the children which need these modules.

    Each library slows a fork, so code that needs fewer of them has a template of its own.
    """
    if "sklearn" in modules:
        return "sklearn"
    needs_more_than_numpy = any(not module.startswith("grader.") for module in modules)
    return "scipy" if needs_more_than_numpy else "numpy"


def preload(modules: list[str]) -> None:
    """Import those of the modules that are installed."""
    for module in modules:
        with suppress(ImportError):  # the student's own import will report it
            import_module(module)
