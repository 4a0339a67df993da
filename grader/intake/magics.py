"""IPython's syntax, turned into Python. The child's `get_ipython()` decides what then runs."""

import re

_CELL_MAGIC = re.compile(r"\A(?:[ \t]*(?:#.*)?\n)*[ \t]*(%%(\w+).*)")
_RUNS_ITS_BODY = ("time", "timeit", "capture", "prun")
_LOOKS_MAGIC = re.compile(r"(?m)^\s*[%!?]|=\s*[%!]|\?\s*$")
_COLAB_NOTICE = "# Commented out IPython magic to ensure Python compatibility.\n"
_COLAB_CELL = re.compile(
    rf"(?<={re.escape(_COLAB_NOTICE)})# %%(?:{'|'.join(_RUNS_ITS_BODY)})\b.*\n((?:#.*\n?)*)"
)
_COLAB_LINE = re.compile(r"(?m)^([ \t]*)# (%(?:time|pylab|run) )")


def unwrap_cell(source: str) -> str:
    """A notebook cell as statements, each still on its own line number."""
    while magic := _CELL_MAGIC.match(source):
        if magic[2] not in _RUNS_ITS_BODY:
            return "\n" * source.count("\n", 0, magic.start(1)) + _transform(
                source[magic.start(1) :]
            )
        source = source[: magic.start(1)] + source[magic.end(1) :]
    indent = re.match(r"(?:[ \t]*\n)*([ \t]*)", source)
    if indent and indent[1]:  # Jupyter accepts a cell that is indented as a whole
        return re.sub(rf"(?m)^{indent[1]}", "", source)
    return source


def to_python(statement: str) -> str | None:
    """The Python for a statement that did not parse, if it uses magics."""
    return _transform(statement) if _LOOKS_MAGIC.search(statement) else None


def restore_colab_magics(script: str) -> str:
    """Colab's export comments magics out, and with them any answer under `%%time`."""
    if _COLAB_NOTICE not in script:
        return script
    script = _COLAB_CELL.sub(lambda cell: "\n" + re.sub(r"(?m)^# ?", "", cell[1]), script)
    return _COLAB_LINE.sub(r"\1\2", script)


def _transform(source: str) -> str:
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        return str(TransformerManager().transform_cell(source))
    except Exception:  # it has no error of its own for text that it cannot tokenise
        return source
