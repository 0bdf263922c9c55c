import json
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest

from rebellion.check import check_story
from rebellion.writer.map.web_page import map_page
from tests.support.stories import story_from

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))), None)
MARKUP = "</script></title><img src=x onerror=alert(1)><marquee> $data &amp; <!--"
ROOMS = 150
STORY = f"""
story: {{title: "{MARKUP}"}}
heroes: {{ann: {{start: gate}}, bob: {{start: gate, name: "{MARKUP}"}}}}
places: {{yard: "<img src=x>", maze: The maze}}
scenes:
  gate:
    place: yard
    text: "{MARKUP}"
    choices:
      - {{text: "{MARKUP}", if: hero == bob, goto: __proto__}}
      - {{text: Go in, goto: room0}}
  __proto__: {{text: The portcullis is up., ending: Up}}
  attic: {{ending: Lost}}
  room{ROOMS}: {{ending: Out}}
""" + "".join(
    f"  room{n}: {{place: maze, choices: [{{text: On, goto: room{min(ROOMS, 2 * n + 1)}}},"
    f" {{text: Aside, goto: room{min(ROOMS, 2 * n + 2)}}}, {{text: Back, goto: room{n // 2}}}]}}\n"
    for n in range(ROOMS)
)


@pytest.mark.skipif(not BROWSER, reason="needs Chromium or Chrome on the PATH")
def test_the_map_works_offline_in_a_real_browser(tmp_path):
    story = story_from(STORY)
    (tmp_path / "map.html").write_text(map_page(story, check_story(story)), encoding="utf-8")
    visit = Path(__file__).with_name("map_visit.js").read_text(encoding="utf-8")
    (tmp_path / "visit.html").write_text(
        f'<iframe src="map.html" width="1400" height="900"></iframe><script>{visit}</script>', encoding="utf-8"
    )
    offline = ("--host-resolver-rules=MAP * ~NOTFOUND", "--disable-background-networking")
    options = ("--headless", "--no-sandbox", "--disable-gpu", "--allow-file-access-from-files", *offline)
    command = [
        BROWSER,
        *options,
        f"--user-data-dir={tmp_path}/profile",
        "--dump-dom",
        (tmp_path / "visit.html").as_uri(),
    ]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=180, check=True).stdout
    seen = json.loads(unquote(re.search(r"<body>(.*)</body>", dom, re.DOTALL)[1].strip()))
    panel = seen.pop("panel", "")
    assert seen == {
        "scenes": ROOMS + 4,
        "overlaps": 0,
        "outOfSight": 0,
        "headings": ["<img src=x>", "The maze (1)", "The maze (2)", "story.yaml"],
        "errors": ["attic"],
        "zoom": pytest.approx(1.5, rel=0.05),
        "dragged": 50,
        "dimmed": ["__proto__", "attic"],
        "matches": ["__proto__"],
        "chosen": ["__proto__"],
        "title": f"{MARKUP}: story map",
        "intruders": 0,
    }
    assert panel.count(MARKUP) == 3
    assert "if hero == bob" in panel
    assert "story.yaml:6" in panel
