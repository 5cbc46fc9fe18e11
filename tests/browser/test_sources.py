"""The client's sources against what they are drawn from. These need no browser."""

import json
import re
import runpy
from pathlib import Path

ROOT = Path(__file__).parents[2]
WEB = ROOT / "web"
SOURCE = "".join(path.read_text(encoding="utf-8") for path in (WEB / "src").rglob("*.ts*"))


def test_the_wire_types_are_up_to_date():
    generator = runpy.run_path(str(WEB / "wire_types.py"))
    written = generator["TARGET"].read_text(encoding="utf-8")
    assert written == generator["typescript"](), "run: python web/wire_types.py"


def test_every_message_exists_and_is_used():
    files = (ROOT / "src/doorkick/text/locales/en").glob("ui*.ftl")
    catalogue = "".join(file.read_text(encoding="utf-8") for file in files)
    defined = re.findall(r"^([a-z][\w-]*) =", catalogue, re.MULTILINE)
    assert sorted(defined) == sorted(set(re.findall(r'\bt\(\s*"([\w-]+)"', SOURCE)))


def test_every_icon_that_an_element_names_exists():
    icons = json.loads((WEB / "node_modules/@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    named = set(re.findall(r'(?:icon|<Icon name)="([\w-]+)"', SOURCE))
    assert named
    assert named - icons.keys() == set()
