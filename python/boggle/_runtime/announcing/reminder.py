"""Making sure that someone who plays in a notebook's plain cells sees GAME OVER.

The message is printed under the cell that ran last. That cell may be off the screen, or about to
be run again, which clears it. So a banner shows the message too, and the next cell repeats it.
"""

import json
from pathlib import Path

from IPython.display import display

from boggle._runtime import output
from boggle._runtime.announcing import cells

BANNER = Path(__file__).with_name("banner.js")


def remind(message: str) -> None:
    events = cells.kernel_shell().events

    def repeat(cell: object) -> None:
        if cells.is_visible(cell):
            events.unregister("pre_run_cell", repeat)
            output.stdout.write(f"Time ran out before this cell was run.\n{message}")

    if not cells.is_one_running():
        events.register("pre_run_cell", repeat)
    script = f"{BANNER.read_text('utf-8')}\nshowBanner({json.dumps(message.strip())});"
    shown = display({"application/javascript": script}, raw=True, display_id=True)
    # The script has run by now. If it were saved, it would run whenever the notebook is opened.
    shown.update({"text/plain": ""}, raw=True)
