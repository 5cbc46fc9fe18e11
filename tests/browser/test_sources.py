"""The client's sources against what they are drawn from. These need no browser."""

import json
import re
import runpy
import subprocess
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


SLIPS = [
    "<p>stray</p>",
    '<p>{ready ? t("ok") : "stray"}</p>',
    "<>{`${count} stray`}</>",
    '<p>{name || "stray"}</p>',
    '<Sheet title="stray" />',
    '<img alt={count + " stray"} />',
    'setTrouble("stray")',
    'document.title = "stray"',
    'choices = [["first", "Stray"]]',
    'say("this is stray.")',
    'say("заблуда")',
]
SOUND = '<a class="button small" href="/cards" title={t("sex", { sex: "male" })}>{kind === "item" && 1}</a>'


def test_text_that_bypasses_the_catalogues_is_found(tmp_path):
    """`npm run check` runs the same script on the client."""
    (tmp_path / "Slips.tsx").write_text(";\n".join([*SLIPS, SOUND]), encoding="utf-8")
    (tmp_path / "slips.css").write_text('a::after { content: "stray"; }', encoding="utf-8")
    ran = subprocess.run(["node", WEB / "stray-text.js", tmp_path], capture_output=True, encoding="utf-8")
    places = [line.partition(": ")[0] for line in ran.stderr.splitlines()]
    assert sorted(places) == sorted(["slips.css:1", *(f"Slips.tsx:{n + 1}" for n in range(len(SLIPS)))])
    assert ran.returncode == 1
