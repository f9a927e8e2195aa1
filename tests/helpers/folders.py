"""Where the checkout and the stored samples are."""

from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
SAMPLES = ROOT / "tests/compatibility/samples"
