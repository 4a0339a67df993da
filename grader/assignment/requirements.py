"""The libraries that an assignment `requires`: what pip calls each, and what code imports."""

import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec

from grader.errors import InputError

# Where the two names differ, so that either can be given even before the library is installed.
_PIP_NAMES = {
    "sklearn": "scikit-learn",
    "skimage": "scikit-image",
    "PIL": "pillow",
    "cv2": "opencv-python",
    "yaml": "pyyaml",
    "bs4": "beautifulsoup4",
    "imblearn": "imbalanced-learn",
}
_MODULES = {pip_name: module for module, pip_name in _PIP_NAMES.items()}


@dataclass(frozen=True)
class Library:
    """One installed library that an assignment requires."""

    requirement: str  # for pip, with any bounds on its version
    module: str


def module_of(name: str) -> str:
    """The name by which a library is imported, if it is given by pip's name for it."""
    return _MODULES.get(name.lower()) or name.replace("-", "_")


def installed_libraries(homework: str, requires: Sequence[str]) -> list[Library]:
    """Each required library. Raises an InputError that names all which are not installed."""
    if not requires:
        return []
    found = [_look_up(text) for text in requires]
    if lacking := [library.requirement for library, is_there in found if not is_there]:
        raise InputError(
            f"{homework} requires {' and '.join(lacking)}, which this Python does not have. "
            f"Run: pip install {shlex.join(lacking)}"
        )
    return [library for library, _ in found]


def _look_up(text: str) -> tuple[Library, bool]:
    """A library, and whether it is installed in a version that will do."""
    # These are slow to import, and most assignments require nothing.
    from importlib import metadata

    from packaging.requirements import InvalidRequirement, Requirement

    try:
        requirement = Requirement(text)
    except InvalidRequirement:
        raise ValueError(f'requires has {text!r}; write "pandas" or "pandas>=2"') from None
    module = module_of(requirement.name)
    if module in sys.stdlib_module_names:
        raise ValueError(f"requires has {module}, which comes with Python; leave it out")
    requirement.name = _PIP_NAMES.get(module, requirement.name)
    if not (module.isidentifier() and find_spec(module)):
        module = _module_installed_by(requirement.name)
    if not module:
        return Library(str(requirement), ""), False
    try:
        version = metadata.version(requirement.name)
    except metadata.PackageNotFoundError:  # pip knows it by another name, or did not install it
        requirement.name = metadata.packages_distributions().get(module, [requirement.name])[0]
        versions = (each.version for each in metadata.distributions(name=requirement.name))
        version = next(versions, "0")
    fits = requirement.specifier.contains(version, prereleases=True)
    return Library(str(requirement), module), fits


def _module_installed_by(pip_name: str) -> str:
    from importlib.metadata import packages_distributions

    from packaging.utils import canonicalize_name

    modules = (
        module
        for module, owners in sorted(packages_distributions().items())
        if canonicalize_name(pip_name) in map(canonicalize_name, owners)
    )
    return next((name for name in modules if name.isidentifier() and name[0] != "_"), "")
