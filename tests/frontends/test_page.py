"""Whole rounds of `boggle serve` in Chromium, with a browser context for each person."""

import os
import re

import pytest
from playwright.sync_api import expect

from boggle import Board, solve
from lab import Player
from party import GRID, PRETEND_LAN

DESK = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
DARK_PHONE = PHONE | {"viewport": {"width": 390, "height": 750}, "color_scheme": "dark"}
MARKUP = "<img src=x>&b"


class Person(Player):
    def join(self, name):
        self.page.get_by_label(re.compile("name")).locator("visible=true").fill(name)
        self.page.keyboard.press("Enter")

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text, use_inner_text=True)

    def has_words(self, *words):
        expect(self.page.locator("#words li")).to_have_text(list(words))

    def waits_for_the_board(self):
        expect(self.page.locator("#playing svg")).to_be_visible()

    def part(self, name):
        return self.page.locator(f"section:visible .boggle-{name}")

    @property
    def box(self):
        return self.page.get_by_role("textbox", name="Your word")

    def scores(self):
        expect(self.page.locator("#reveal")).to_be_visible()
        return [row.split("\t") for row in self.page.locator("tbody tr").all_inner_texts()]

    def fits(self, picture):
        """Nothing is wider than the screen. PICTURES names a folder in which to keep each one."""
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width == self.page.viewport_size["width"]
        if folder := os.environ.get("PICTURES"):
            self.page.screenshot(path=f"{folder}/{picture}.png", animations="disabled")


@pytest.fixture
def visit(browser):
    contexts, faults = [], []

    def visit(link, device=DESK, prepare=lambda page: None):
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        origin = link.rsplit("/", 2)[0]
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        page.on("request", lambda each: each.url.startswith(origin) or faults.append(each.url))
        page.on("dialog", lambda dialog: dialog.accept())
        prepare(page)
        page.goto(link)
        return Person(page)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


def test_an_evening_with_a_scoreboard_two_phones_and_a_keyboard(serve, visit):
    server = serve(f"{GRID} --lan", countdown=1.5, setup=PRETEND_LAN)
    host, ann, bob = (
        visit(server.host_link),
        visit(server.link, PHONE),
        visit(server.link, DARK_PHONE),
    )
    assert host.page.url == server.link
    host.sees("#invitation", server.link)
    expect(ann.page.get_by_role("button", name="Join")).to_be_visible()
    ann.fits("joining")
    ann.join("Ann")
    ann.sees("#waiting", "Waiting for the host")
    bob.join("ann")
    bob.sees("#trouble", "is taken")
    bob.fits("taken")
    bob.join(MARKUP)
    host.sees("#company", MARKUP)
    host.page.get_by_label("Length").select_option(label="5:00")
    ann.sees("#waiting", "5:00")
    host.fits("lobby-host")
    ann.fits("lobby")

    host.press("Start")
    ann.sees("#how", "You may use a tile again")
    ann.fits("countdown")
    for person in [host, ann, bob]:
        person.waits_for_the_board()
    ann.fits("start")
    ann.swipe("warps")
    ann.swipe("spry")
    ann.has_words("spry", "warps")
    assert ann.page.evaluate("[scrollY, visualViewport.scale, visualViewport.pageTop]") == [0, 1, 0]
    bob.tap("spry")
    bob.press("Guess")
    bob.type("fop <b>pow")
    expect(bob.page.get_by_role("status")).to_have_text("<b>pow: not a word; accepted: fop")

    # Someone who comes late, with only a keyboard.
    cy = visit(server.link)
    expect(cy.page.get_by_label("Your name", exact=True)).to_be_focused()
    cy.page.keyboard.type("Cy\n")
    expect(cy.box).to_be_focused()
    cy.page.keyboard.type("wry\n")
    cy.has_words("wry")
    host.sees("#counts", re.compile(r"Ann\s+2.*Cy\s+1", re.S))
    assert "warps" not in bob.page.content() + host.page.content()
    for name, person in {"board-host": host, "board": ann, "board-dark": bob, "desk": cy}.items():
        person.fits(name)

    host.press("Pause")
    ann.sees("#count", "Paused")
    expect(ann.page.locator("#playing svg")).to_be_hidden()
    host.fits("paused-host")
    host.press("Resume")
    host.press("End")
    assert ann.scores() == [["Ann", "2", "1", "1"], [MARKUP, "2", "1", "1"], ["Cy", "1", "1", "1"]]
    expect(ann.page.locator("s [data-word]")).to_have_text(["spry", "spry"])
    ann.sees("#reveal", "Nobody found prefer: 1 point")
    ann.fits("reveal")
    bob.page.get_by_role("button", name="spyware", exact=True).tap()
    expect(bob.part("meaning")).to_contain_text("software")
    expect(bob.part("board").locator("[data-mark=lit]")).to_have_count(7)
    bob.fits("reveal-dark")
    host.fits("reveal-host")
    assert host.page.locator("main img").count() == 1

    host.press("Settings")
    host.press("Remove Cy")
    cy.sees("#trouble", "removed")
    host.press("Daily board")
    bob.waits_for_the_board()
    word = min(solve(Board.daily()), key=len)
    bob.type(word)
    bob.has_words(word)
    host.press("End")
    assert host.scores() == [[MARKUP, "1", "1", "2"], ["Ann", "0", "0", "1"]]


def test_alone_it_is_just_the_game(serve, visit):
    host = visit(serve(f"{GRID} --duration 6 --bot easy").host_link, PHONE)
    expect(host.page.get_by_role("button", name="Start")).to_be_visible()
    host.fits("alone")
    host.press("Start")
    host.waits_for_the_board()
    host.press("Hint")
    expect(host.part("note")).to_contain_text("Try ")
    host.type("spyware")
    host.has_words("spyware")
    host.fits("alone-board")
    assert [row[0] for row in host.scores()] == ["easy bot", "Host"]
    host.sees("#reveal", "boggle play aefn/wrpo/iyms/vexk")
    host.fits("alone-reveal")


def test_a_host_who_typed_a_name_plays_and_sees_each_refusal(serve, visit):
    server = serve(f"{GRID} --bot hard")
    host, ann = visit(server.host_link), visit(server.link, PHONE)
    ann.join("Ann")
    ann.sees("#waiting", "Hard bot")
    host.page.get_by_label("give your name").fill("Dad")
    host.press("Start")
    host.waits_for_the_board()
    ann.sees("#counts", "Dad")
    ann.type("zzxq ware.")
    expect(ann.part("note")).to_have_text("zzxq: not a word; accepted: ware")
    ann.fits("refusal-kept")
    ann.type("spry")
    expect(ann.part("note")).to_have_text("spry: accepted, 1 point")


def test_a_reload_and_a_killed_server_lose_nothing(serve, visit):
    server = serve()
    host, ann = visit(server.host_link), visit(server.link, PHONE)
    ann.join("Ann")
    host.sees("#company", "Ann")
    host.press("Start")
    ann.type("ware")
    ann.has_words("ware")
    ann.page.reload()
    ann.has_words("ware")

    server.kill()
    ann.sees("#trouble", "Trying again")
    ann.swipe("spry")
    ann.type("fop")
    expect(ann.part("note")).to_contain_text("when the connection is back: spry, fop")
    ann.fits("dropped")
    serve("", port=server.port)
    ann.has_words("fop", "spry", "ware")
    host.press("End")
    assert ann.scores() == [["Ann", "3", "3", "3"]]


def test_a_word_whose_answer_is_lost_in_a_silent_drop_counts_once(serve, visit):
    lost = []

    def lose_the_first_verdict(page_end):
        server_end, is_dead = page_end.connect_to_server(), False

        def pass_on(message):
            nonlocal is_dead
            if '"verdict"' in message and not lost:
                lost.append(message)
                is_dead = True
            if not is_dead:
                page_end.send(message)

        server_end.on_message(pass_on)

    host = visit(
        serve().host_link,
        prepare=lambda page: page.route_web_socket(re.compile("socket"), lose_the_first_verdict),
    )
    host.press("Start")
    host.type("ware")
    expect(host.part("note")).to_have_text("ware: accepted, 1 point")
    host.has_words("ware")
    assert len(lost) == 1
