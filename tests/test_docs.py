"""The examples in the README, the changelog and docs/ do what they say, and their links work."""

import doctest
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
REFERENCE = (ROOT / "docs" / "reference.md").read_text("utf-8")
COMMANDS = re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", REFERENCE, re.MULTILINE)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if ">>> " in page.read_text("utf-8")],
    ids=lambda page: page.name,
)
def test_python_examples(page):
    text = page.read_text("utf-8").replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=range(len(COMMANDS)))
def test_command_line_examples(command, shown):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    merged = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    assert subprocess.run(command, shell=True, env=environment, **merged).stdout == shown


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    """The anchors that GitHub gives a page's headings. It numbers a heading that comes again."""
    found, counts = set(), Counter()
    for heading in re.findall(r"(?m)^#+ (.*)", prose(page)):
        name = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        found.add(f"{name}-{counts[name]}" if counts[name] else name)
        counts[name] += 1
    return found


def broken_links(page):
    broken = []
    for link in re.findall(r'(?:\]\(|<img src=")(?!https?:)([^)"]+)', prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    assert broken_links(page) == []


def test_a_broken_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# It's here\n# It's here\n```\n# Code\n```\n"
        "[a](#its-here) [b](page.md#its-here-1) [c](#code) [d](gone.md) "
        '<img src="gone.png">'
    )
    assert broken_links(page) == ["#code", "gone.md", "gone.png"]


def test_the_reference_has_examples_to_run():
    assert COMMANDS and ">>> " in REFERENCE
