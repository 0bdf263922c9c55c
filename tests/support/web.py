"""The page's Python with no browser round it."""

import json

from rebellion.browser.browser_session import open_session
from rebellion.browser.edition import Edition
from rebellion.browser.packed_sprites import PackedLibrary
from rebellion.emphasis import bare
from rebellion.frontends.web.presenter import Presenter
from rebellion.session.host import Silence


class Store(dict):
    refusal = ""

    def keys(self):
        return json.dumps(list(self))

    def get(self, key):
        return super().get(key, "")

    def set(self, key, value):
        if not self.refusal:
            self[key] = value
        return self.refusal

    def remove(self, key):
        self.pop(key, None)


class Tab:
    def __init__(self, story, store=None, edition="first", address="/"):
        self.store = Store() if store is None else store
        self.session = open_session(Edition(story, edition, {}), self.store, Silence(), address, seed=1)
        self.presenter = Presenter(self.session, PackedLibrary({}))
        self.frame = json.loads(self.presenter.frame())

    def act(self, number, value=None):
        self.frame = json.loads(self.presenter.act(number, json.dumps(value)))

    def choices(self, part=None):
        part = (self.frame["dialog"] or self.frame["screen"]) if part is None else part
        if isinstance(part, dict) and "label" in part and "note" in part and "act" in part:
            yield part
        for inner in part.values() if isinstance(part, dict) else part:
            if isinstance(inner, dict | list):
                yield from self.choices(inner)

    def press(self, *labels):
        for label in labels:
            self.act(next(each["act"] for each in self.choices() if label in bare(each["label"])))
            while self.frame["dialog"] and self.frame["dialog"]["kind"] == "splash":
                self.act(self.frame["dialog"]["close"])
        return self

    def finish_game(self):
        while not json.loads(self.presenter.games.tick(1 / 60))["done"]:
            pass
        self.frame = json.loads(self.presenter.end_game())
