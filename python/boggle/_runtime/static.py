"""The scripts and styles that the browser's screens are made of."""

import re
from pathlib import Path

STATIC = Path(__file__).parent.parent / "_static"


def joined(*patterns: str) -> str:
    """Those files as one. Their imports of each other are dropped, so their names must differ."""
    paths = [path for pattern in patterns for path in sorted(STATIC.glob(pattern))]
    source = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return re.sub(r"^import .*\n", "", source, flags=re.MULTILINE)
