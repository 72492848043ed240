"""What play costs on the network, and how a slow one delays a shot, under both commands."""

import math
import statistics
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect

from gamecore.ui.games import art
from tests.benchmarks.harness import Row, duration
from tests.benchmarks.relay import Relay
from tests.browser.harness import LAPTOP, PATIENCE_MS, chromium, seed_kernels
from tests.browser.installed import Server, run_all_from_the_menu
from tests.browser.tables import TURNS, Mouse, TablePage

COMMANDS = {"gamecore app": ["app"], "gamecore": []}
MOST_MB = 0.5
SECONDS = 60
THINKING_MS = 500
AIMING_SECONDS = 1
ROUND_TRIP, BITS_PER_SECOND = 0.3, 1e6
SHOTS = 5
MOST_SLOWDOWN = 2
# From letting go to the log's new line, which follows the shot's last frame. Both in the page.
STOPWATCH = """root => {
    const log = root.querySelector(".gc-log");
    window.shot = new Promise((done) => addEventListener("mouseup", () => {
        const [start, before] = [performance.now(), log.textContent];
        new MutationObserver(() => {
            if (log.textContent !== before) done((performance.now() - start) / 1000);
        }).observe(log, { subtree: true, childList: true });
    }, { capture: true, once: true }));
}"""


class AimingMouse(Mouse):
    """It takes its time over a drag and never holds still, so each move changes the odds."""

    def drag(self, start, end):
        self.mouse.move(*start)
        self.mouse.down()
        began = time.monotonic()
        while (share := (time.monotonic() - began) / AIMING_SECONDS) < 1:
            x, y = art.between(start, end, share)
            self.mouse.move(x, y + 12 * math.sin(share * math.tau))
        self.mouse.move(*end)
        self.mouse.up()


def open_game(browser, server, relay, command, game):
    page = browser.new_context(**LAPTOP).new_page()
    page.set_default_timeout(PATIENCE_MS)
    view = "voila/render" if COMMANDS[command] else f"lab/workspaces/{time.time_ns()}/tree"
    page.goto(f"http://127.0.0.1:{relay.port}/{view}/play/{game}.ipynb?token={server.token}")
    if not COMMANDS[command]:
        run_all_from_the_menu(page, game)
    page.locator(".gc-lab[data-ready]").wait_for(state="attached")
    table = TablePage(SimpleNamespace(page=page))
    table.scroll_into_view()
    table.wait_for_picture()
    return table


def reach_own_turn(table):
    if "Friends or a bot" in table.prompt:
        table.begin()
    while table.over or "Press “Let" in table.prompt:
        if table.over:
            table.button("Rematch").click()
            expect(table.status).not_to_contain_text("won!")
        else:
            table.move(table.button("Let ").click)
        table.scroll_into_view()


def megabytes_a_minute(table, relay, game, seconds):
    turn = TURNS[game](AimingMouse(table.page))
    before, began = relay.bytes, time.monotonic()
    while time.monotonic() - began < seconds:
        reach_own_turn(table)
        table.page.wait_for_timeout(THINKING_MS)
        table.play(turn, moves=1)
    return (relay.bytes - before) / 1e6 * 60 / (time.monotonic() - began)


def shot_seconds(table):
    """The same shot each time, since Undo brings the same dice again."""
    reach_own_turn(table)
    table.root.evaluate(STOPWATCH)
    table.move(lambda: TURNS["high_noon"](AimingMouse(table.page))(table))
    table.button("Undo").click()
    expect(table.status).to_contain_text("The move was taken back. The same dice will come again.")
    table.scroll_into_view()
    return table.page.evaluate("shot")


def slowdown_row(table, relay, work):
    near, far = [], []
    for _ in range(SHOTS):
        near.append(shot_seconds(table))
        relay.round_trip, relay.bits_per_second = ROUND_TRIP, BITS_PER_SECOND
        far.append(shot_seconds(table))
        relay.round_trip, relay.bits_per_second = 0, math.inf
    slow, fast = statistics.median(far), statistics.median(near)
    measured = f"{slow / fast:.2f}× ({duration(slow)} against {duration(fast)})"
    work = f"{work}: a shot at {ROUND_TRIP * 1000:.0f} ms and {BITS_PER_SECOND / 1e6:g} Mbit/s"
    return Row(work, f"at most {MOST_SLOWDOWN}×", measured, slow / fast <= MOST_SLOWDOWN)


def rows(browser, server, relay, command):
    for game in TURNS:
        table = open_game(browser, server, relay, command, game)
        if game == "high_noon":
            yield slowdown_row(table, relay, f"`{command}`")
        cost = megabytes_a_minute(table, relay, game, SECONDS)
        work = f"`{command}`: a minute of {game.replace('_', ' ').title()}"
        yield Row(work, f"at most {MOST_MB} MB", f"{cost:.2f} MB", cost <= MOST_MB)
        table.page.context.close()
    if not COMMANDS[command]:
        return
    relay.compression = False
    table = open_game(browser, server, relay, command, "high_noon")
    yield slowdown_row(table, relay, f"`{command}`, uncompressed")
    cost = megabytes_a_minute(table, relay, "high_noon", SECONDS)
    yield Row(f"`{command}`, uncompressed: a minute of High Noon", "none", f"{cost:.2f} MB", True)
    table.page.context.close()


def measure():
    for command, arguments in COMMANDS.items():
        with tempfile.TemporaryDirectory() as folder:
            home, program = Path(folder), [sys.executable, "-m", "gamecore", *arguments]
            with (
                Server.running(program, home, **seed_kernels(home)) as server,
                Relay.running(int(server.url.rpartition(":")[2])) as relay,
                chromium() as browser,
            ):
                yield from rows(browser, server, relay, command)
