"""Brings the raw JSON of older saves up to date, one version a step."""

import json

from rebellion.session.progress.choice_fingerprints import ChoiceMark, menu_key
from rebellion.stored_json import Json, digest, to_json


def seal(state: object) -> str:
    """Notices an edit by hand. It forbids nothing."""
    return digest(json.dumps(state, sort_keys=True, default=to_json).encode())


def from_version_1(save: Json) -> Json:
    """Version 1 marked only the choices that had been taken, so those stand for their whole menus."""
    menus: Json = {}

    def state(old: Json) -> Json:
        taken = []
        for scene, counts in old["taken"].items():
            marks = tuple(ChoiceMark(*mark.split(":")[:4]) for mark in counts)
            menus[key := menu_key(marks)] = [list(mark) for mark in marks]
            taken += [[scene, key, index, times] for index, times in enumerate(counts.values())]
        return {**old, "taken": taken, "hired": [[each["companion"], each["ranks"]] for each in old["hired"]]}

    now = state(save["state"])
    return {
        **save,
        "state": now,
        "seal": seal(now) if save["seal"] == seal(save["state"]) else "",
        "played": True,
        "page": [[each["kind"], each["text"], each["speaker"]] for each in save["page"]],
        "checkpoints": [{**each, "state": state(each["state"])} for each in save["checkpoints"]],
        "glossary": {"menus": menus},
    }
