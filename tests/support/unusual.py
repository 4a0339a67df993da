"""Unusual submissions for `tiny`'s assignment: right, in doubt, or plainly wrong."""

import io
import tarfile
from dataclasses import dataclass

from tests.support.running import zip_of
from tests.support.students import code_cell, markdown_cell, notebook
from tests.support.tiny import FIVE_POINTS, RIGHT

START = 'import numpy as np\nSPREAD_COST = "O(n)"\n'
SPREAD = "def spread(x):\n    return np.std(x)\n"
STANDARDISE = "def standardise(x):\n    return (x - x.mean()) / spread(x)\n"
BLANK_SPREAD = "def spread(x):\n    raise NotImplementedError\n"
BLANK_STANDARDISE = "def standardise(x):\n    raise NotImplementedError\n"
STARTER = f"import numpy as np\nTEAM = {{}}\nSPREAD_COST = None\n{BLANK_SPREAD}{BLANK_STANDARDISE}"
USES_K = RIGHT.replace("np.std(x)", "np.std(x) * K")  # right where K is 1
MAIN = "if __name__ == '__main__':\n"


def tar_of(files, mode="w:gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        for name, text in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(text.encode())
            archive.addfile(info, io.BytesIO(text.encode()))
    return buffer.getvalue()


def py(*blocks, **others):
    return {"hw9.py": "\n".join(blocks)} | others


def nb(*cells, **metadata):
    return {"hw9.ipynb": notebook(*cells, **metadata)}


def inside_spread(*lines, ending="return np.std(x)"):
    body = "".join(f"    {line}\n" for line in (*lines, ending))
    return py(START, f"def spread(x):\n{body}", STANDARDISE)


def ran(source, count=1):
    """A cell that the notebook shows to have run with no error."""
    return code_cell(source) | {"execution_count": count}


READS_K = "K = float(open({!r}).read())\n".format
KMEANS = (
    "from sklearn.cluster import KMeans",
    "KMeans(1, n_init=1).fit(np.reshape(x, (-1, 1)))",
)

FULL_MARKS = {
    # Which file holds the work
    "notebook_imports_it": py(RIGHT) | nb("import hw9\nspread = hw9.spread([1, 2])"),
    "tests_import_it": {"work.py": RIGHT, "test_hw9.py": "from work import spread\nassert 0"},
    "import_would_stop": {"work.py": f"open('gone.csv')\n{RIGHT}"} | nb("from work import *"),
    "import_from_a_subfolder": {"src/work.py": READS_K("k.csv") + USES_K, "k.csv": "1"}
    | nb("from src.work import *"),
    "two_scripts": {"first.py": START + SPREAD, "second.py": STANDARDISE},
    "two_starters": {
        "hw9_a.ipynb": notebook(START, "K = 1", SPREAD[:-1] + " * K", BLANK_STANDARDISE),
        "hw9_b.ipynb": notebook("K = 2\nSPREAD_COST = None", BLANK_SPREAD, STANDARDISE),
    },
    "notebook_adds_to_script": py(START, SPREAD) | nb("import hw9", STANDARDISE),
    "second_file_repeats_first": {"hw9_1.py": START + SPREAD}
    | {"hw9_2.py": "import numpy as np\n" + SPREAD + STANDARDISE},
    "runs_another_notebook": nb("%run first.ipynb", STANDARDISE)
    | {"first.ipynb": notebook("%matplotlib inline", START, SPREAD)},
    "writes_its_own_module": nb(f"%%writefile mine.py\n{RIGHT}", "from mine import *"),
    "made_an_environment_here": {"a/hw9.py": RIGHT, "a/pyvenv.cfg": "", "a/lib/hw9.py": STARTER},
    "package": {
        "mine/__init__.py": "",
        "mine/k.py": "K = 1",
        "mine/hw9.py": f"from .k import K\n{USES_K}",
    },
    "changes_folder_to_import": nb("%cd code", "from k import K", USES_K) | {"code/k.py": "K = 1"},
    "imports_from_main": py("ONE = 1\nfrom __main__ import ONE as K", USES_K),
    # Endings and archives
    "no_ending": {"hw9": RIGHT},
    "script_named_as_a_notebook": {"hw9.ipynb": RIGHT},
    "helper_downloaded_twice": py("from k import K", USES_K) | {"k (1).py": "K = 1"},
    "added_txt": {"hw9.py.txt": RIGHT},
    "added_json": {"hw9.ipynb (1).json": notebook(RIGHT)},
    "helper_with_added_ending": py("from k import K", USES_K) | {"k.py.txt": "K = 1"},
    "tgz": {"hw9.tgz": tar_of({"./a/hw9.py": RIGHT})},
    "tar_xz": {"hw9.tar.xz": tar_of({"hw9.py": RIGHT}, "w:xz")},
    "tarball_that_a_browser_unpacked": {"hw9.tar.gz": tar_of({"hw9.py": RIGHT}, "w")},
    "data_beside_a_zip": {"a.zip": zip_of(py(READS_K("k.csv"), USES_K)), "k.csv": "1"},
    "opens_its_data_zip": py(
        "import zipfile\nK = int(zipfile.ZipFile('data.zip').read('k.txt'))", USES_K
    )
    | {"data.zip": zip_of({"k.txt": "1"})},
    "unzips_in_a_shell": nb("!unzip data.zip", READS_K("data/k.txt"), USES_K)
    | {"data.zip": zip_of({"data/k.txt": "1"})},
    "data_zip_of_many_files": py(
        "import zipfile\nK = int(zipfile.ZipFile('data.zip').read('7'))", USES_K
    )
    | {"data.zip": zip_of({str(n): "1" for n in range(5001)})},
    "file_and_folder": {"a.zip": zip_of(py(RIGHT) | {"data": "1", "data/a.txt": "1"})},
    "endless_path": {"a.zip": zip_of(py(RIGHT) | {"/".join(["d" * 249] * 18): "1"})},
    "refused_names": {"a.zip": zip_of(py(RIGHT) | {"why?.txt": "", "HW9.py": "", "con.txt": ""})},
    # As it was laid out
    "data_above": {"code/hw9.py": READS_K("../data/k.csv") + USES_K, "data/k.csv": "1"},
    "helper_above": {"src/k.py": "K = 1"}
    | {
        "books/hw9.ipynb": notebook(
            "import sys\nsys.path.append('../src')\nfrom k import K", USES_K
        )
    },
    "empty_output_folder": py(
        "open('out/log', 'w').close()\nK = len(open('out/log').read()) + 1", USES_K
    )
    | {"out": None},
    "beside_its_file": py(
        "from pathlib import Path\nK = int(Path(__file__).with_name('k').read_text())",
        USES_K,
        k="1",
    ),
    "reads_its_source": inside_spread(
        "import inspect, os",
        "assert 'def spread' in inspect.getsource(spread) and 'def' in open(__file__).read()",
        "assert os.path.exists(spread.__code__.co_filename)",
    ),
    "caches_on_disk": py(
        "from joblib import Memory", RIGHT, "spread = Memory('cache', verbose=0).cache(spread)"
    ),
    "colab_markdown": py(
        '"""## 2\nLet $\\xi$ and $\\underbrace{a}$ be,\nfor every $i$, "small""""',
        RIGHT,
        '"""End"""',
    ),
    "colab_writefile": py(
        "# Commented out IPython magic to ensure Python compatibility.",
        "# %%writefile k.py\n# K = 1\n\nfrom k import K",
        USES_K,
    ),
    "half_a_character": {"hw9.py": f"# coding: unicode_escape\n# \\ud800\n'\\\\ud800'\n{RIGHT}"},
    # Harmless, though near to what confinement refuses
    "thread_pool": inside_spread(
        "from multiprocessing.pool import ThreadPool",
        "with ThreadPool(2) as pool: assert pool.map(abs, [-1]) == [1]",
    ),
    "locks_and_queues": inside_spread(
        "import multiprocessing as mp",
        "queue = mp.Queue()",
        "with mp.Lock(): queue.put(1)",
        "assert queue.get() == 1",
    ),
    "asyncio_run": inside_spread("import asyncio", "asyncio.run(asyncio.to_thread(len, x))"),
    "copies_files": inside_spread(
        "import os, shutil, tempfile",
        "with tempfile.TemporaryDirectory() as folder:",
        "    os.mkdir(f'{folder}/a'); shutil.copy(__file__, f'{folder}/a')",
        "    shutil.copytree(f'{folder}/a', f'{folder}/b')",
    ),
    "kmeans": inside_spread(*KMEANS),
    "joblib_jobs": inside_spread(
        "from joblib import Parallel, delayed", "Parallel(n_jobs=2)(delayed(abs)(v) for v in x)"
    ),
    "asks_about_itself": inside_spread(
        "import getpass, mimetypes, pathlib, psutil",
        "getpass.getuser(), mimetypes.init(), pathlib.Path.home(), psutil.Process().memory_info()",
    ),
    "right_beside_a_damaged_file": py(RIGHT) | {"hw9.ipynb": "{"},
}


@dataclass
class InDoubt:
    files: dict
    kind: str
    says: str


_WORD = "<w:p><w:t>def standardise(x):</w:t></w:p><w:p><w:t>    return x</w:t></w:p>"
_MARIMO = "import marimo\napp = marimo.App()\n@app.cell\ndef _():\n" + "".join(
    f"    {line}\n" for line in RIGHT.split("\n")
)
_GUARDED = "try:\n    import absent_library\n    K = 1\nexcept ImportError:\n    K = 0\n"

IN_DOUBT = {
    # Not read, or not run
    "damaged_notebook": InDoubt(py(STARTER) | {"hw9.ipynb": "{"}, "unread_file", "cut short"),
    "utf_16": InDoubt({"hw9.py": RIGHT.encode("utf-16")}, "unreadable", "not UTF-8"),
    "only_a_pdf": InDoubt({"hw9.pdf": "%PDF-1.4"}, "unreadable", "only hw9.pdf"),
    "only_checkpoints": InDoubt({".ipynb_checkpoints/a.ipynb": ""}, "unreadable", "checkpoints"),
    "starter_and_a_photo": InDoubt(py(STARTER) | {"a.png": b"\0"}, "unread_file", "a.png"),
    "rar": InDoubt(py(FIVE_POINTS) | {"final.rar": b"Rar!\0"}, "unread_file", "final.rar"),
    "too_many_statements": InDoubt(py(RIGHT, "1\n" * 200_001), "unreadable", "100,000"),
    "other_version": InDoubt(py(FIVE_POINTS) | {"final.py": RIGHT}, "other_version", "final.py"),
    "in_markdown": InDoubt(
        nb(START, SPREAD, markdown_cell(f"```python\n{STANDARDISE}```")), "not_run", "Markdown"
    ),
    "in_a_raw_cell": InDoubt(nb(STARTER, {"cell_type": "raw", "source": RIGHT}), "not_run", "raw"),
    "in_a_text_file": InDoubt(py(STARTER) | {"code.txt": RIGHT}, "not_run", "code.txt"),
    "in_word": InDoubt(
        py(START, SPREAD) | {"a.docx": zip_of({"word/document.xml": _WORD})}, "not_run", "a.docx"
    ),
    "marimo": InDoubt(py(_MARIMO), "not_run", "another function"),
    "written_and_never_imported": InDoubt(nb(f"%%writefile a.py\n{RIGHT}"), "not_run", "a magic"),
    "cython": InDoubt(nb("%%cython\nK = 1", USES_K), "not_run", "%cython"),
    "stored_elsewhere": InDoubt(nb("%store -r K", USES_K), "not_run", "%store"),
    "from_a_shell": InDoubt(nb("out = !echo 1\nK = len(out)", USES_K), "not_run", "echo 1"),
    "downloaded": InDoubt(nb("!wget k.csv", READS_K("k.csv"), USES_K), "not_run", "wget"),
    "set_in_main": InDoubt(py(USES_K, f"{MAIN}    K = 1"), "not_run", "__main__"),
    "absolute_path": InDoubt(
        py(READS_K("C:\\Users\\ada\\K.csv"), USES_K) | {"k.csv": "1"}, "misplaced_file", "k.csv"
    ),
    "path_in_a_try": InDoubt(
        py("import numpy\ntry: K = numpy.loadtxt('data/k.csv')\nexcept OSError: K = 0", USES_K)
        | {"k.csv": "1"},
        "misplaced_file",
        "data/k.csv",
    ),
    "set_up_in_main": InDoubt(
        py(USES_K, "def setup():\n    global K\n    K = 1", f"{MAIN}    setup()"), "not_run", "`K`"
    ),
    "looks_before_it_opens": InDoubt(
        py("import glob\nK = len(glob.glob('/content/*.csv'))", USES_K) | {"k.csv": "1"},
        "misplaced_file",
        "k.csv was handed in",
    ),
    "helper_elsewhere": InDoubt(
        py("from k import K", USES_K) | {"tools/k.py": "K = 1"}, "misplaced_file", "tools/k.py"
    ),
    "hidden_file": InDoubt(py(READS_K(".k"), USES_K) | {".k": "1"}, "unread_file", "hidden"),
    # Run in another order, or with other input
    "import_below": InDoubt(
        nb(ran("K = numpy.ones(1)[0]", 2), ran(USES_K, 3), ran("import numpy")),
        "ran_differently",
        "NameError",
    ),
    "draft_never_run": InDoubt(
        nb(ran(RIGHT), "def standardise(x):\n    return x"), "ran_differently", "last run"
    ),
    "helper_lacks_its_data": InDoubt(
        py("from k import K", USES_K) | {"k.py": "K = 1\nopen('train.csv')"},
        "ran_differently",
        "part-way through k.py",
    ),
    "typed_in": InDoubt(py("K = int(input())", USES_K), "ran_differently", "input"),
    "windows_text": InDoubt(
        py("K = len(open('k.txt').read())", USES_K) | {"k.txt": b"\xe9"}, "ran_differently", "codec"
    ),
    # Libraries
    "guarded_import": InDoubt(py(_GUARDED, USES_K), "missing_library", "absent_library"),
    "guarded_in_a_helper": InDoubt(
        py("import k\nfrom k import K", USES_K) | {"k.py": _GUARDED}, "missing_library", "absent"
    ),
    "guarded_in_a_function": InDoubt(
        inside_spread("try: import absent_library", "except Exception: return 0"),
        "missing_library",
        "absent_library",
    ),
    "looks_for_a_library": InDoubt(
        py("from importlib.util import find_spec\nK = int(bool(find_spec('absent')))", USES_K),
        "missing_library",
        "absent",
    ),
    "set_by_a_function": InDoubt(
        py("K = 0\ndef setup():\n    global K\n    import absent\n    K = 1\nsetup()", USES_K),
        "missing_library",
        "absent",
    ),
    "filled_in_later": InDoubt(
        py("T = {'k': 0}\nimport absent\nT['k'] = absent.one\nK = T['k']", USES_K),
        "missing_library",
        "absent",
    ),
    "removed_from_numpy": InDoubt(inside_spread("np.float(1)"), "library_version", "float"),
    "ran_for_the_student": InDoubt(
        nb(ran("import numpy\nK = numpy.ones(1, future=True)[0]"), USES_K),
        "ran_differently",
        "future",
    ),
    "newer_python": InDoubt(
        nb(ran("K = 1 ?? 2"), USES_K, language_info={"version": "3.99.0"}),
        "ran_differently",
        "SyntaxError",
    ),
    # Confinement and limits
    "process_pool": InDoubt(
        inside_spread("import multiprocessing", "multiprocessing.Pool(1)"), "denied", "process"
    ),
    "system_call": InDoubt(
        inside_spread("import os", "if os.system('true'): return 0"), "denied", "process"
    ),
    "denied_and_hidden": InDoubt(
        inside_spread("try: open('../../log', 'w')", "except OSError: return 0"), "denied", "log"
    ),
    "denied_then_hangs": InDoubt(
        inside_spread(
            "import socket", "while len(x):", "    try: socket.socket()", "    except: 0"
        ),
        "denied",
        "not permitted",
    ),
    "slow_import": InDoubt(
        inside_spread("import slow") | {"slow.py": "while True: pass"}, "limit", "importing `slow`"
    ),
    "slow_training": InDoubt(py("for K in range(10**10, 0, -1): pass", USES_K), "limit", "limit"),
}

_SCRATCH = (
    "from google.colab import drive\ndrive.mount('/content/drive')\nimport absent as sns",
    "!pip install absent\n!ls\n%load_ext absent\n%absent\n%matplotlib inline",
    "x = sns.load('train.csv')\nsns.plot(standardise(x), np.ones(2))\nopen('/etc/x', 'w')",
)

FINAL = {  # each with its score
    "wrong": (py(FIVE_POINTS), 5),
    "empty_folder": ({"nothing": None}, 0),
    "starter": (py(STARTER) | nb(STARTER) | {"handout.html": "<p>def spread(x):</p>"}, 0),
    "unattempted": (py(START, SPREAD, BLANK_STANDARDISE) | {"proof.pdf": "%PDF-1.4"}, 5),
    "commented_out": (py(START, SPREAD, "# def standardise(x):\n#     return x"), 5),
    "cells_run_again": (
        nb(ran("import numpy as np", 7), ran(RIGHT, 2), ran(STANDARDISE.replace("x - ", ""), 3)),
        5,
    ),
    "unclosed_f_string": (py(START, SPREAD, 'def standardise(x):\n    return f"{x"'), 5),
    "empty_notebook_beside": (py(FIVE_POINTS) | {"Untitled.ipynb": ""}, 5),
    "placeholder_in_markdown": (
        nb(RIGHT.replace("SPREAD_COST", "N"), markdown_cell('SPREAD_COST = "O(...)"')),
        7,
    ),
    "failing_scratch_code": (nb(_SCRATCH[0], FIVE_POINTS, *_SCRATCH[1:]), 5),
    "scratch_code_that_ran": (nb(*map(ran, (_SCRATCH[0], FIVE_POINTS, *_SCRATCH[1:]))), 5),
    "endless_scratch_code": (py(FIVE_POINTS, "while True: standardise(np.ones(2))"), 5),
    "unused_guarded_import": (py("try: import absent\nexcept ImportError: pass", FIVE_POINTS), 5),
    "tests_under_main": (py(FIVE_POINTS, f"{MAIN}    import absent\n    x = absent.data"), 5),
    "with_its_own_export": (py("# exported", FIVE_POINTS) | nb(FIVE_POINTS), 5),
    "with_a_notebook_of_plots": (py(FIVE_POINTS) | nb("import hw9\nstandardise = hw9.f(1)"), 5),
    "quotes_its_own_code": (nb(FIVE_POINTS, markdown_cell(RIGHT)), 5),
    "with_data": (py(FIVE_POINTS) | {"a.npy": b"\0", "b": b"\0", "c.zip": zip_of({"d": ""})}, 5),
    "data_not_handed_in": (nb("!pip install x", READS_K("k.csv"), USES_K), 4),
    "misspelt_attribute": (inside_spread("np.sqroot(1)"), 4),
    "misspelt_import": (py("from numpy import onee as K", USES_K), 4),
    "wrong_with_kmeans": (inside_spread(*KMEANS, ending="return np.var(x)"), 4),
    "catches_its_own_error": (inside_spread("try: x[99]", "except IndexError: return -x[0]"), 4),
    "syntax_error_after_a_run": (nb(START, SPREAD, ran("def standardise(x:")), 5),
}
