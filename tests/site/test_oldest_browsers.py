"""The linters refuse what the oldest browsers that we serve do not have."""

import json
import shutil
import subprocess
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / ".tools"
TOO_NEW = {
    "colour.css": ("a { color: light-dark(red, blue) }", "css/use-baseline"),
    "property.css": ("a { anchor-name: --a }", "css/use-baseline"),
    "nested.css": ("a { & b { color: red } }", "css/use-baseline"),
    "rule.css": ("@starting-style { a { color: red } }", "css/use-baseline"),
    "browser.js": ("requestIdleCallback(() => {});", "compat/compat"),
    "await.js": ("await fetch('a');", "no-restricted-syntax"),
    "syntax.js": ("export const letter = /[a]/v;", None),  # it does not parse
    "boot/guard.js": ("[].map(() => 1);", None),
}


def test_each_new_feature_is_refused_and_the_decks_styles_pass(site, tmp_path):
    (tmp_path / "web" / "boot").mkdir(parents=True)
    for name, (source, _) in TOO_NEW.items():
        (tmp_path / "web" / name).write_text(source)
    for styles in site.rglob("deck*.css"):
        shutil.copy(styles, tmp_path / "web")
    eslint = [TOOLS / "node_modules/.bin/eslint", "--config", TOOLS / "eslint.config.js"]
    done = subprocess.run([*eslint, "--format=json", "web"], cwd=tmp_path, capture_output=True)
    found = {
        file["filePath"].rpartition("/web/")[2]: [each["ruleId"] for each in file["messages"]]
        for file in json.loads(done.stdout)
    }
    refused = {name: [rule] for name, (_, rule) in TOO_NEW.items()}
    assert found == refused | {"deck.css": [], "deck-late.css": [], "deck-four.css": []}


def test_each_new_method_is_a_type_error(tmp_path):
    calls = ["Promise.withResolvers()", "URL.canParse('a')", "document.body.showPopover()"]
    (tmp_path / "new.js").write_text(";\n".join(calls))
    options = {"typeRoots": [str(TOOLS / "node_modules" / "@types")]}
    project = {"extends": str(TOOLS / "tsconfig.json"), "compilerOptions": options}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project | {"include": ["new.js"]}))
    done = subprocess.run(TOOLS / "node_modules/.bin/tsc", cwd=tmp_path, capture_output=True)
    assert done.stdout.count(b"does not exist on type") == len(calls)
