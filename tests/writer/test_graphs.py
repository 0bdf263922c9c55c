"""Mermaid and DOT that those tools will open."""

import re
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from rebellion.cli import main
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.writer.map.graph_export import as_dot, as_mermaid
from tests.support.stories import story_from


def mermaid_opens(chart):
    return len(chart.encode("utf-16-le")) // 2 <= 50_000 and chart.count("-->") <= 500


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_lays_out_the_campaign():
    story = load_story(CAMPAIGN)
    done = subprocess.run(["dot", "-Tplain"], input=as_dot(story).encode(), capture_output=True, check=True)
    assert done.stdout.count(b"\nnode ") == len(story.scenes)


def test_the_campaigns_mermaid_is_whole_across_files_that_each_open(tmp_path):
    for _ in range(2):
        assert CliRunner().invoke(main, ["map", "--out", str(tmp_path / "map.mmd")]).exit_code == 0
    parts = [file.read_text(encoding="utf-8") for file in tmp_path.glob("map-*.mmd")]
    overview, story = (tmp_path / "map.mmd").read_text(encoding="utf-8"), load_story(CAMPAIGN)
    assert all(map(mermaid_opens, [overview, *parts])) and overview.count('["Part ') == len(parts)
    assert sorted(re.findall(r'^    s\d+\(?\["([^"]+)"', "".join(parts), re.MULTILINE)) == sorted(story.scenes)
    assert "".join(parts).count("-->") == len(re.findall(r"^  s\d+ -> ", as_dot(story), re.MULTILINE))


def test_a_part_replaces_no_other_file(tmp_path):
    CliRunner().invoke(main, ["map", "--out", str(tmp_path / "map.mmd")])
    *others, last = sorted(tmp_path.glob("map-*.mmd"))
    for file in others:
        file.unlink()
    last.write_text("mine")
    assert CliRunner().invoke(main, ["map", "--out", str(tmp_path / "map.mmd")]).exit_code == 2
    assert [file.read_text() for file in tmp_path.glob("map-*.mmd")] == ["mine"]


def test_printed_mermaid_opens_and_says_where_the_rest_is():
    run = CliRunner().invoke(main, ["map", "--format", "mermaid"])
    assert run.stdout.startswith("flowchart") and mermaid_opens(run.stdout) and "--out map.mmd" in run.stderr


def test_a_long_story_with_no_regions_is_cut_between_scenes():
    rooms = "".join(f"  r{n}: {{goto: r{n + 1}}}\n" for n in range(600))
    charts = as_mermaid(story_from(f"heroes: {{ann: {{start: r0}}}}\nscenes:\n{rooms}  r600: {{ending: Out}}"))
    assert [part.count("-->") for part in charts.parts.values()] == [300, 300]
    assert 's300>"r300"]' in charts.parts["1-story-yaml"] and "p1 --> p2" in charts.main
