"""Runs the command line as a user does, and reads what it wrote."""

import csv
import io
import json
import os
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
GRADER = [sys.executable, "-m", "grader"]


def run(*command, status=0, env=None, **options):
    """All that it printed, once it has ended with the expected status."""
    done = subprocess.run(
        list(map(str, command)),
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=600,
        **options,
    )
    assert done.returncode == status, done.stdout
    return done.stdout


def grader(*arguments, **options):
    return run(*GRADER, *arguments, **options)


def refusal(*arguments, **options):
    """The one line with which a wrong call ends."""
    output = grader(*arguments, status=2, **options)
    assert "Traceback" not in output
    [line] = [line for line in output.splitlines() if line.startswith("grader: ")]
    return line


def write(folder, files):
    """Contents are text, bytes, a Path to link to, or None for an empty folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.mkdir()
        elif isinstance(content, Path):
            path.symlink_to(content)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zip_of(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook_of(**worksheets):
    import openpyxl

    workbook, buffer = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, rows in worksheets.items():
        worksheet = workbook.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    workbook.save(buffer)
    return buffer.getvalue()


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def grades(results, column="score"):
    return {row["netid"]: row[column] for row in table(results / "grades.csv")}


def result_of(results, identifier):
    return json.loads((results / identifier / "result.json").read_bytes())


def contents(folder):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def processes_left(marker):
    """Those whose command line holds the marker, once they have had time to end."""
    deadline = time.monotonic() + 20
    while True:
        left = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                left += [process] * (str(marker) in " ".join(process.cmdline()))
        if not left or time.monotonic() > deadline:
            return left
        time.sleep(0.05)
