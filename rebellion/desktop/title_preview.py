"""Just enough of the bundled campaign to paint its title, without waiting for the loader to be imported."""

import yaml

from rebellion.paths import CAMPAIGN
from rebellion.story.about import About


def campaign_cover() -> About:
    try:
        section = yaml.load((CAMPAIGN / "story.yaml").read_bytes(), yaml.BaseLoader)["story"]
        return About(**{key: section[key] for key in ("title", "subtitle", "picture")})
    except (OSError, yaml.YAMLError, LookupError, TypeError):
        # The loader will say what is wrong in a moment.
        return About()
