"""Finds the libraries that an assignment imports, but that no kit or autograder would install."""

import sys
from importlib.metadata import packages_distributions, requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from grader.assignment.importing import libraries_imported_by, module_paths
from grader.assignment.suite import Suite

_LOADED = ("assignment", "public", "hidden", "solution", "mistakes", "written")


def warnings_on_libraries(suite: Suite) -> list[str]:
    """A warning for each library that the assignment imports, and does not require."""
    paths = (path for name in _LOADED for path in module_paths(suite.folder, name))
    imported = set[str]().union(*(libraries_imported_by(path.read_bytes()) for path in paths))
    known = {"grader", "numpy", "scipy", "pytest", *sys.stdlib_module_names, *suite.declared}
    if imported <= known:  # looking up the rest is slow
        return []
    lines = (line for line in requires("grader") or () if "extra ==" not in line)
    ours = {canonicalize_name(Requirement(line).name) for line in lines}
    owners = packages_distributions()
    return [
        f"{suite.name} imports {module}, which is not in `requires`. Neither the kit nor the "
        "Gradescope autograder will install it."
        for module in sorted(imported - known)
        if module in owners and ours.isdisjoint(map(canonicalize_name, owners[module]))
    ]
