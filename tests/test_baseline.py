"""The checks in `npm run check` notice what iOS 15.0 or Android Chrome 93 lacks."""

import shutil
import subprocess

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.ci_only

# Each use, and the word that must be reported for it.
TOO_NEW = {
    ".js": {
        "[2, 1].toSorted();": "toSorted",
        "[1].at(0);": "'at'",
        "Object.hasOwn({}, 'a');": "hasOwn",
        "structuredClone({});": "structuredClone",
        "AbortSignal.timeout(1);": "timeout",
        "document.forms[0].requestSubmit();": "requestSubmit",
        "document.createElement('dialog').showModal();": "showModal",
        "document.body.style.containerType = 'size';": "containerType",
        "navigator.locks.query();": "locks",
        "addEventListener('submit', ({ submitter }) => submitter);": "submitter",
        "addEventListener('scrollend', () => {});": "scrollend",
        "document.querySelector('p:has(a)');": ":has",
        "export const after = /(?<=a)b/;": "syntax",
        "export class A { static { print(); } }": "syntax",
        "// Optional wakeLock: another name.\nstructuredClone({});": "structuredClone",
    },
    ".css": {
        "a { container-type: size }": "container-type",
        "a { translate: 1px }": "translate",
        "a { user-select: none }": "user-select",
        "a { overflow: clip }": "clip",
        "a:has(b) { color: red }": ":has",
        "a { b { color: red } }": "nesting",
        "a { height: calc(100dvh - 1px) }": "dvh",
        "a { --tall: 1vh; --tall: 1dvh }": "dvh",
        "a { top: 0; top: calc(var(--a) + 1dvh) }": "dvh",
        "a { color: color-mix(in srgb, red, blue) }": "color-mix",
        "@layer a { a { color: red } }": "@layer",
        "@media (width > 1px) { a { color: red } }": "range",
    },
    ".html": {
        "<dialog></dialog>": "<dialog>",
        '<div class="{{ "a" if b > 1 }}" popover></div>': "popover",
        '<div {{ "inert" if a }}></div>': "inert",
    },
}
ALLOWED = {
    ".js": [
        "document.body.style.inset = '0';",
        "const own = { timeout: 1 };\nown.timeout;",
        "// Optional locks: x.\nnavigator.locks;",
    ],
    ".css": [
        "a { height: 100vh; height: 100dvh }",
        "a { -webkit-user-select: none; user-select: none }",
        "@supports selector(:has(a)) { a:has(b) { color: red } }",
        "/* Optional :has: only a color. */\na:has(b) { color: red }",
    ],
    ".html": ['<p title="a popover">A popover</p>'],
}
FOLDERS = {".js": "static/js", ".css": "static/css", ".html": "templates"}


def test_each_planted_use_is_reported_and_no_guarded_one(tmp_path):
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    expected = {}
    for ending, folder in FOLDERS.items():
        (tmp_path / folder).mkdir(parents=True)
        for number, (use, word) in enumerate(TOO_NEW[ending].items()):
            (tmp_path / folder / f"new{number}{ending}").write_text(use)
            expected[f"{folder}/new{number}{ending}"] = word
        for number, use in enumerate(ALLOWED[ending]):
            (tmp_path / folder / f"allowed{number}{ending}").write_text(use)

    report = []
    for script in ("node_modules/typescript/bin/tsc", "scripts/baseline/check.mjs"):
        done = subprocess.run(["node", ROOT / script], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode != 0
        report += (done.stdout + done.stderr).splitlines()

    missed = {
        path: word
        for path, word in expected.items()
        if not any(line.startswith(path) and word in line for line in report)
    }
    assert missed == {}, report
    assert [line for line in report if "allowed" in line] == []
