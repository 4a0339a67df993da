"""Two tabs that type at random, while their saves are held back, refused and lost."""

import random
import time
from collections import Counter
from contextlib import suppress

from playwright.sync_api import Error

from tests.support.marking import database, press, visit

QUEUES = ("written:2", "written:2", "part:1", "adjustment:")
KEYS = [*"1122ff0uyjjknzzxxxooccppq", "Escape", "Enter", "ArrowRight"]
TEXTS = ("1", "2", "0.5", "6", "3-", "-1", "just fun", "ku", "zz2", "f0u", "<b>")
EDITS = ("Backspace", "Backspace", "Enter", "Escape", "Escape", "Tab")
FATES = ("answered",) * 5 + ("refused", "lost on the way", "answer lost")
PATIENCE_SECONDS = 30

SCREEN = """() => {
  const $ = (id) => document.getElementById(id), focused = document.activeElement;
  return {
    status: $("status").textContent, queue: document.body.dataset.queue, who: $("who").textContent,
    items: [...$("rubric").querySelectorAll(":checked")].map((box) => box.value).sort(),
    points: $("points").value, comment: $("comment").value, focus: focused.id,
    selection: [focused.selectionStart, focused.selectionEnd],
  };
}"""


class Tab:
    def __init__(self, page, address):
        self.page = visit(page, address)
        self.held = []  # its saves that the server has not seen yet
        self.touched = set()  # the marks that were on screen at a key, since all was saved
        page.route("**/marks?*", lambda route: self.held.append(route))

    def screen(self):
        return self.page.evaluate(SCREEN)

    def touch(self):
        screen = self.screen()
        if screen["queue"]:
            self.touched.add(key_of(screen))


def key_of(screen):
    return screen["who"], *screen["queue"].split(":")


class RandomMarking:
    def __init__(self, pages, address, seed):
        self.tabs = [Tab(page, address) for page in pages]
        self.random = random.Random(seed)
        self.marks = database()
        self.last_writer = {}
        self.seen = Counter()

    def run(self, steps):
        for _ in range(steps):
            tab = self.tabs[self.random.random() < 0.3]
            actions = (self.use_keys, self.release, self.choose, self.reload, self.settle)
            [action] = self.random.choices(actions, (60, 25, 3, 1, 4))
            action(tab)
            for each in self.tabs:
                self.check(each)
        for tab in self.tabs:
            self.settle(tab)

    def use_keys(self, tab):
        before = tab.screen()
        is_in_field = before["focus"] in ("points", "comment", "queue")
        if is_in_field and self.random.random() < 0.5:
            self.type_text(tab, before)
            return
        key = self.random.choice(EDITS if is_in_field else KEYS)
        tab.touch()
        press(tab.page, key)
        if key == "z":  # it first shows the mark that it changes
            self.wait_for_queue(tab)
            tab.touch()

    def type_text(self, tab, before):
        """Text stays text, whatever happens to a save meanwhile."""
        text, field = self.random.choice(TEXTS), before["focus"]
        if field != "queue":
            tab.touch()
        press(tab.page, text[:1])
        self.release(tab)
        press(tab.page, text[1:])
        after = tab.screen()
        assert after["focus"] == field, (before, text, after)
        if field != "queue" and before["queue"] and "another tab" not in after["status"]:
            start, end = before["selection"]
            assert after[field] == before[field][:start] + text + before[field][end:]
            assert key_of(after) == key_of(before)
            self.seen["text"] += 1

    def release(self, tab, fate=None):
        if not tab.held:
            return
        route, fate = tab.held.pop(0), fate or self.random.choice(FATES)
        keys = [(m["submission"], m["kind"], m["target"]) for m in route.request.post_data_json]
        assert tab.touched.issuperset(keys), "a mark changed that was not on screen"
        self.seen[fate] += 1
        with suppress(Error):  # its tab was reloaded
            if fate == "refused":
                route.fulfill(status=400, json={"error": "Refused"})
                return
            if fate == "lost on the way":
                route.abort()
                return
            response = route.fetch()
            if response.ok:
                self.last_writer |= dict.fromkeys(keys, tab)
            route.fulfill(response=response) if fate == "answered" else route.abort()

    def choose(self, tab):
        press(tab.page, "Escape")
        tab.page.select_option("#queue", self.random.choice(QUEUES))
        self.wait_for_queue(tab)

    def reload(self, tab):
        tab.page.reload()
        self.wait_for_queue(tab)

    def wait_for_queue(self, tab):
        self.until(tab, lambda screen: screen["queue"])

    def settle(self, tab):
        """Deal with every notice, which must always lead back to "Saved"."""

        def is_saved(screen):
            if screen["status"] not in ("Saved", "Saving…", "Updating…"):
                tab.touch()
                press(tab.page, "Escape", self.random.choice("xxo"))
            return screen["status"] == "Saved"

        self.until(tab, is_saved)
        self.check(tab)

    def until(self, tab, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds(screen := tab.screen()):
            assert time.monotonic() < deadline, screen
            self.release(tab, "answered")
            tab.page.wait_for_timeout(10)

    def check(self, tab):
        screen = tab.screen()
        self.seen["conflict"] += "another tab" in screen["status"]
        if screen["status"] != "Saved":
            return
        if self.last_writer.get(key_of(screen), tab) is not tab:  # the news may be on its way
            self.until(tab, lambda now: now["status"] != "Saved" or self.agrees(now))
        else:
            assert self.agrees(screen), screen
        self.seen["saved"] += 1
        if not tab.held:
            tab.touched.clear()

    def agrees(self, screen):
        mark = self.marks.read()[0].get(key_of(screen))
        held = (sorted(mark.items), mark.points, mark.comment) if mark else ([], None, "")
        points = float(screen["points"]) if screen["points"] else None
        return (screen["items"], points, screen["comment"]) == held
