"""Whether a story has a look of its own."""

from rebellion.story.about import About, Colours


def has_own_look(about: About) -> bool:
    """A story with colours of its own goes without the campaign's ornaments, turns of phrase and pictures of war."""
    return about.colours != Colours()
