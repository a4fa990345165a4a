"""No value in a stored or imported entry makes Python fail, now or at a later visit."""

import json
from pathlib import Path

import pytest

from diavolo.app.saves.entries import SAVE_VERSION
from support.tab import Tab

FIXTURES = Path(__file__).with_name("saves")
ODD_TEXTS = "2026-13-01", "0001-01-01", "9999-12-31", "2027W101", "a/b/c", "x>y 1:2:3 ٣", " ", "²"
ODD_NUMBERS = 0, -1, 10**14 - 1, 10**30, 1.5


def spoiled_files(version):
    """Each file has one odd value in one field, in every entry that has that field."""
    export = json.loads((FIXTURES / f"export-{version}.json").read_text("utf-8"))
    fields = {name: value for entry in export["entries"].values() for name, value in entry.items()}
    for name, usual in fields.items():
        odd = {str: ODD_TEXTS, int: ODD_NUMBERS, bool: [not usual, None]}[type(usual)]
        for value in odd:
            entries = {
                key: {**entry, name: value} if name in entry else entry
                for key, entry in export["entries"].items()
            }
            yield {**export, "entries": entries}


def look_around(disk, *queries):
    for query in queries:
        tab = Tab(disk, query).send("undo").send("redo")
        for dialog in ("daily", "statistics", "new", "share"):
            tab.dialog(dialog)
    assert tab.send("dialog").send("new").play("d").view["moves"] == 1


@pytest.mark.parametrize("version", [3, SAVE_VERSION])
def test_odd_values_in_storage_or_in_a_file(version):
    for file in spoiled_files(version):
        stored = {key: json.dumps(entry) for key, entry in file["entries"].items()}
        look_around(stored, "", "game=klondike", "deal=1")
        look_around(Tab().take_in(json.dumps(file)).disk, "game=klondike")


def test_a_day_that_does_not_exist_is_named_and_its_game_kept_aside():
    export = (FIXTURES / "export-3.json").read_text("utf-8").replace("2027-03-10", "2026-13-01")
    tab = Tab().take_in(export)
    assert any(
        "is damaged. It has not been deleted" in block["text"] for block in tab.blocks("text")
    )
    assert any("2026-13-01" in text for key, text in tab.disk.items() if key.startswith("aside/"))
    assert Tab(tab.disk, "game=klondike").play("d").view["moves"] == 1
