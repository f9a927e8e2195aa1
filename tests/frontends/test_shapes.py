"""On every shape of screen, what a player needs is in view without scrolling."""

import pytest

from boggle import Boggle
from party import GRID, PRETEND_LAN, Client

PHONES = [(320, 480), (320, 568), (390, 750), (480, 320), (568, 320), (844, 390)]
TABLETS = [(600, 600), (768, 1024)]
PROJECTORS = [
    (800, 600),
    (1024, 768),
    (1280, 720),
    (1280, 800),
    (1280, 960),
    (1280, 1024),
    (1400, 1050),
    (1920, 1080),
]
# The visible elements that a selector finds, less those that are wholly in view and uncovered.
OUT_OF_VIEW = """selector => {
    const found = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const isInView = (element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
        return edges.every((point) => element.contains(document.elementFromPoint(...point)));
    };
    if (found.length === 0) return [`nothing is ${selector}`];
    return found.filter((each) => !isInView(each)).map((each) => each.outerHTML.slice(0, 80));
}"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
CONTROLS = ["#playing svg", ".boggle-bar > *", ".boggle-screen :is(button, input)"]


def check(person, picture, everywhere, on_projectors=()):
    faults = {}
    for width, height in PHONES + TABLETS + PROJECTORS:
        page = person.page
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        selectors = [*everywhere, *(on_projectors if (width, height) in PROJECTORS else [])]
        found = [fault for each in selectors for fault in page.evaluate(OUT_OF_VIEW, each)]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append("the page is too wide")
        for board in page.locator("#playing svg:visible > rect:first-child").all():
            if board.bounding_box()["width"] < 0.45 * min(width, height):
                found.append("the board is too small")
        if found:
            faults[width, height] = found[:3]
        person.picture(f"{picture}-{width:04}x{height:04}")
    assert faults == {}


@pytest.mark.parametrize("players", [1, 12, 30])
def test_a_party_fits_from_lobby_to_reveal(serve, visit, players):
    server = serve(f"{GRID} --lan", setup=PRETEND_LAN)
    host, ann = (
        visit(link, {"reduced_motion": "reduce"}) for link in [server.host_link, server.link]
    )
    ann.join("Annabelle Wolstenhol")
    others = [Client(server, f"Maximiliane Waldm {number}") for number in range(players - 1)]
    host.sees("#company", "Annabelle")
    check(host, f"lobby-{players}", ["#picks button"], ["#invitation img"])

    host.press("Start")
    ann.waits_for_the_board()
    for other in others:
        other.until("state", phase="playing")
    ann.type("ware spry spyware warps fop")
    ann.has_words("fop", "warps", "spyware", "spry", "ware")
    if players == 1:
        ann.press("Hint")
        ann.sees(".boggle-says", "Another word")
    check(ann, f"player-{players}", CONTROLS)
    check(host, f"scoreboard-{players}", CONTROLS, [".boggle-counts li"])

    host.press("Pause")
    host.page.locator("#paused").wait_for()
    check(host, f"paused-{players}", ["#paused button"])
    host.press("End the round")
    assert len(host.scores()) == players
    check(host, f"reveal-{players}", ["#reveal h1", "#reveal .row button"], ["#scores tr"])


def test_a_host_who_plays_has_every_button(serve, visit):
    host = visit(serve("--size 6 --duration 600 --strikes 3 --clean").host_link)
    host.press("Start")
    host.waits_for_the_board()
    check(host, "alone", CONTROLS)


def test_a_puzzle_shows_the_words_left_and_the_last_word_found(serve, visit):
    host = visit(serve("--puzzle --seed 1").host_link)
    host.press("Start")
    host.waits_for_the_board()
    with Boggle.start_puzzle(seed=1) as puzzle:
        words = list(puzzle.solution())[:6]
    host.type(" ".join(words))
    host.has_words(*reversed(words))
    check(host, "puzzle", [*CONTROLS, ".boggle-lists li:first-child"], [".boggle-left li"])
