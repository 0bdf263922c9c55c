"""Sees one wrong link in a scene that has no way in and a game that goes astray just before it."""

from itertools import pairwise

from rebellion.check.report.causes.hindrances import Hindrance
from rebellion.check.report.results import Finding
from rebellion.check.report.source_wording import the_scene
from rebellion.story.story import Story

_SCENES_BEFORE = 3
_LAST_SCENES = 8


def stray_link(story: Story, unlinked: str, finding: Finding) -> Hindrance | None:
    """The link in the finding's game from a scene that is written shortly before, to one that is written elsewhere."""
    file = story.scenes[unlinked].at.file
    names = [name for name, scene in story.scenes.items() if scene.at.file == file and not scene.origin]
    if unlinked not in names or finding.code not in ("soft-lock", "broken-rule"):
        return None
    place = names.index(unlinked)
    before = names[max(0, place - _SCENES_BEFORE) : place]
    # A rule is often broken long before the scene in which it is tested.
    is_near = finding.code == "broken-rule" and finding.at.file == file
    for source, target in reversed(list(pairwise(finding.path if is_near else finding.path[-_LAST_SCENES:]))):
        if source in before and target not in before and not story.scenes[target].origin:
            at, harm = story.scenes[source].at, "gets stuck" if finding.code == "soft-lock" else "breaks a rule"
            link = f"the link from {the_scene(story, source)} ({at}) to {the_scene(story, target)}"
            return Hindrance(at, f"A game that takes {link} {harm}, so that link may be meant for it.", False)
    return None
