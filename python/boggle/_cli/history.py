"""`boggle review` and `boggle stats`."""

import json
import math
from typing import Any

import click

from boggle._cli import options
from boggle._runtime.output import stdout
from boggle._runtime.text import counted, printable

MOST_KINDS = 8
CHART_LINES = 4
BLOCKS = " ▁▂▃▄▅▆▇█"
PLAIN_BLOCKS = " .#"


@click.command()
@click.argument("place", type=click.IntRange(1), default=1, metavar="[N]")
@options.as_json
def review(place: int, as_json: bool) -> None:
    """Reopen the review of the last game, or of the Nth from the end."""
    from boggle._session.session import Session

    session = Session.reopen(place)
    if as_json:
        print(json.dumps(session.game.result().to_dict()))
        return
    from boggle._terminal import show

    show(session, session.another(save=True))


@click.command()
@options.as_json
def stats(as_json: bool) -> None:
    """Show your games, bests, daily streak and progress."""
    from boggle._session.history.stats import gather

    facts = gather()
    if as_json:
        print(json.dumps(facts))
    elif facts["games"] == 0:
        print("No game has been kept yet. `boggle play` starts one.")
    else:
        print(*_totals(facts), "", *_bests(facts["bests"]), "", *_chart(facts), sep="\n")


def _totals(facts: dict[str, Any]) -> list[str]:
    streak = counted(facts["daily_streak"], "day")
    if facts["best_daily_streak"] > facts["daily_streak"]:
        streak += f" (your best is {facts['best_daily_streak']})"
    lines = [
        f"Games:         {facts['games']}, with {counted(facts['words'], 'word')} found",
        f"Longest word:  {printable(facts['longest_word'] or 'none yet')}",
        f"Daily streak:  {streak}",
    ]
    outcomes = [f"{count} {how}" for how, count in facts["against_bots"].items() if count]
    if outcomes:
        lines.append(f"Against bots:  {', '.join(outcomes).replace('early', 'ended early')}")
    return lines


def _bests(bests: list[dict[str, Any]]) -> list[str]:
    lines = [" Best  Set on      Games  Kind of game"]
    lines += ["{score:5}  {date}  {games:5}  {kind}".format(**best) for best in bests[:MOST_KINDS]]
    if others := len(bests[MOST_KINDS:]):
        lines.append(f"and {counted(others, 'other kind')}, which --json lists")
    return lines


def _chart(facts: dict[str, Any]) -> list[str]:
    shares = facts["shares"]
    blocks = BLOCKS if stdout.is_unicode else PLAIN_BLOCKS
    steps, top = len(blocks) - 1, max(math.ceil(max(shares) * 10), 1) / 10
    heights = [math.ceil(share / top * CHART_LINES * steps) for share in shares]
    per_column = facts["games"] / len(shares)
    scale = "a game" if per_column == 1 else f"about {counted(round(per_column), 'game')}"
    lines = [f"Everyday words found, oldest first ({scale} a column)"]
    for line in reversed(range(CHART_LINES)):
        label = {0: "0%", CHART_LINES - 1: f"{top:.0%}"}.get(line, "")
        bars = (blocks[min(max(height - line * steps, 0), steps)] for height in heights)
        lines.append(f"{label:>5} |{''.join(bars)}".rstrip())
    return lines
