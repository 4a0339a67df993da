"""Drives the marking page as a TA does, and reads what it stored."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from grader.course.marking.marks import MarkStore
from grader.result.store import Store
from tests.support.running import GRADER

NAMED_KEYS = ("Escape", "Enter", "Tab", "Backspace", "ArrowLeft", "ArrowRight")
expect.set_options(timeout=30_000)


@contextmanager
def server(*options):
    """Gives its address, and ends by `kill -9`."""
    command = [*GRADER, "review", "results", "--no-browser", "--marker", "Ada", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.kill()


def visit(page, address):
    page.goto(address)
    expect(page.locator("#who")).to_have_text("zz1")
    return page


def choose(page, queue):
    page.select_option("#queue", queue)
    expect(page.locator("body")).to_have_attribute("data-queue", queue)


def press(page, *presses):
    for keys in presses:
        page.keyboard.press(keys) if keys in NAMED_KEYS else page.keyboard.type(keys)


def keys(page, *presses):
    """Press them, and wait until that is saved."""
    press(page, *presses)
    expect(page.locator("#status")).to_have_text("Saved")


def database():
    store = Store(Path("results"))
    return MarkStore(store, store.require_classroom().assignment)


def stored():
    """The marks that are not blank."""
    return {key: mark for key, mark in database().read()[0].items() if not mark.is_blank}
