"""Prints NOTICE-crates: the licence of each crate that a wheel has inside it.

python tools/crate_notices.py > NOTICE-crates
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

TARGETS = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
LICENCE_FILE = re.compile("licen[cs]e|copying|copyright|notice", re.IGNORECASE)
HEADING = """\
The extension module of mind-boggling is linked with the Rust crates below. Where one offers a
choice of licences that includes MIT, it is used under MIT unless this says otherwise.
So is Rust's standard library, Copyright (c) The Rust Project Contributors.
"""


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--features", "python"]
    return subprocess.check_output(command, cwd=Path(__file__).parent.parent, encoding="utf-8")


def linked_crates() -> dict[str, Any]:
    """What Cargo says of each, by its name and version."""
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    packages = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return {
        f"{package['name']} {package['version']}": package
        for package in packages
        if package["source"] and (package["name"], package["version"]) in linked
    }


def licence_texts(package: dict[str, Any]) -> list[str]:
    folder = Path(package["manifest_path"]).parent
    files = sorted(path for path in folder.iterdir() if LICENCE_FILE.match(path.name))
    if not files and "Apache-2.0" in package["license"]:
        return ["These have no licence file. They are used under the licence in NOTICE-Apache-2.0."]
    if not files:
        sys.exit(f"{folder.name} has no licence file")
    if any("mit" in path.name.lower() for path in files):
        files = [path for path in files if "apache" not in path.name.lower()]
    return [re.sub(r"[ \t]+\n", "\n", path.read_text("utf-8")).strip() for path in files]


def main() -> None:
    crates_by_text: dict[str, list[str]] = {}
    for crate, package in sorted(linked_crates().items()):
        for text in licence_texts(package):
            crates_by_text.setdefault(text, []).append(crate)
    parts = [
        "\n".join(["=" * 79, *crates, "=" * 79, "", text, ""])
        for text, crates in crates_by_text.items()
    ]
    sys.stdout.buffer.write("\n".join([HEADING, *parts]).encode())


if __name__ == "__main__":
    main()
