"""The libraries that are imported before student code runs, outside its time limit.

A template's imports are not confined, and every later child inherits them. So it imports only the
grader's own libraries, and those that the assignment declares.
"""

import re
from collections.abc import Collection, Iterable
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
    "linear_model", "metrics", "model_selection", "naive_bayes", "neighbors", "neural_network",
    "pipeline", "preprocessing", "svm", "tree",
)  # fmt: skip
_SKLEARN_WORD = re.compile(rf"\bsklearn(?:\.| import )({'|'.join(_SKLEARN)})\b")
_PLOTTING = ("pylab", "mpl_toolkits.mplot3d", "matplotlib.backends.backend_agg")
_STARTS_IPYTHON = re.compile(r"(?<!%)%(time|run|pylab|cd|env|reset)|%%(timeit|writefile)")
# What ordinary use of a library imports later, which would otherwise cost each student again.
_USUAL_PARTS = {
    "sklearn": (*_SKLEARN, "feature_extraction.text"),
    "torch": ("_dynamo",),  # by the first optimiser
    "pandas": ("core.reshape.reshape", "core.methods.to_dict", "io.formats.string"),
}


def modules_named_in(source: str) -> set[str]:
    """The modules of the grader's own libraries that some code may need, guessed from its text.

    Whatever the guess misses, the student's own import loads.
    """
    modules = set()
    if "scipy" in source:
        modules |= {"scipy", *(f"scipy.{word}" for word in _SCIPY_WORD.findall(source))}
    if "sklearn" in source:  # much of its import is that of these
        modules |= {"scipy", "scipy.sparse", "scipy.stats"}
    if any(word in source for word in ("matplotlib", "pylab", "mpl_toolkits")):
        modules.update(_PLOTTING)
    if _STARTS_IPYTHON.search(source):
        modules.update(("IPython.core.interactiveshell", "IPython.core.magics.execution"))
    return modules


def undeclared_named_in(source: str, declared: Collection[str]) -> list[str]:
    """The modules that a child imports once it is confined, and before its clock starts."""
    if "sklearn" not in source or "sklearn" in declared:
        return []
    return ["sklearn", *sorted(f"sklearn.{word}" for word in _SKLEARN_WORD.findall(source))]


def with_usual_parts(declared: Iterable[str]) -> list[str]:
    """The modules that a template imports for an assignment's libraries."""
    modules = []
    for library in declared:
        modules += [library, *(f"{library}.{part}" for part in _USUAL_PARTS.get(library, ()))]
    return modules


def template_for(modules: set[str], declared: Iterable[str]) -> str:
    """The name of the template that forks the children which need these modules.

    Each library slows a fork, so code that needs only numpy has a template of its own. Declared
    libraries are too slow to import twice.
    """
    needs_more_than_numpy = any(not module.startswith("grader.") for module in modules)
    return " ".join(declared) or ("more than numpy" if needs_more_than_numpy else "")


def preload(modules: list[str]) -> None:
    """Import those of the modules that are installed, and work."""
    for module in modules:
        with suppress(Exception):  # the student's own import will report it
            import_module(module)
