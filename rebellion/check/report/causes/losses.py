"""Groups the dooms and closed endings that have one point of no return."""

from dataclasses import replace

from rebellion.check.report.results import Finding
from rebellion.check.report.source_wording import some_of
from rebellion.check.report.state_phrases import the_hero
from rebellion.story.story import Story


def by_point_of_no_return(story: Story, findings: list[Finding]) -> list[list[Finding]]:
    """Each finding is about the move that loses an ending. A doom leads, since it stands at that move's line."""
    groups: dict[object, list[Finding]] = {}
    for finding in sorted(findings, key=lambda finding: (finding.severity, finding.code != "doomed")):
        groups.setdefault(finding.about, []).append(finding)
    for group in groups.values():
        doomed = {finding.hero for finding in group if finding.code == "doomed"} - {group[0].hero}
        if others := some_of(the_hero(story, hero) for hero in story.heroes if hero in doomed):
            group[0] = replace(group[0], message=f"{group[0].message} The same can doom {others}.")
    return list(groups.values())
