"""Thirty pupils open a lesson in the app within ten seconds, with 256 open files allowed."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from playwright.async_api import async_playwright, expect

from gamecore.hosts.app.spare_kernels import FEW
from tests.benchmarks.harness import Row, duration, wait_for_spares
from tests.browser.crowd import (
    FOR_A_CLASS,
    LESSON,
    PATIENCE_SECONDS,
    app_command,
    leave,
    load,
    load_together,
    new_class,
)
from tests.browser.harness import QUIET_CHROMIUM, TABLET, find_chromium
from tests.browser.installed import Server

PUPILS = 30
WITHIN_SECONDS = 10
MOST_WAIT = 3
# Thirty spinners, painted without a graphics card, would take both cores from the server.
STILL_SPINNER = """const sheet = new CSSStyleSheet();
sheet.replaceSync("#loading .spinner-container { display: none }");
document.adoptedStyleSheets = [sheet];"""


async def pupil(page, app, after):
    """Open the lesson, unlock it, and make a move in its game. Returns how many steps it had."""
    await asyncio.sleep(after)
    await page.goto(app.link_to(LESSON), wait_until="commit")
    await page.get_by_role("radio").first.tap()
    await page.get_by_role("button", name="Lock in my prediction").tap()
    game = page.locator(".gc-table[data-ready]")
    await game.locator(".gc-move:visible:enabled").first.tap()
    await expect(game.locator(".gc-log")).to_contain_text(" rolled ")
    await expect(page.locator(".gc-fault, .jupyter-widgets-error-widget")).to_have_count(0)
    return await page.locator(".gc-lesson").count()


async def class_in_browsers(app):
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(), args=QUIET_CHROMIUM
        )
        tablet = TABLET | {"device_scale_factor": 1}
        pages = [await browser.new_page(**tablet) for _ in range(PUPILS)]
        for page in pages:
            await page.add_init_script(STILL_SPINNER)
            page.set_default_timeout(PATIENCE_SECONDS * 1000)
        began = time.monotonic()
        pupils = (pupil(page, app, WITHIN_SECONDS * at / PUPILS) for at, page in enumerate(pages))
        steps = await asyncio.gather(*pupils, return_exceptions=True)
        took = time.monotonic() - began
        await browser.close()
    return steps, took


def cold_page(home):
    """A lone page that starts its own kernel, as on a computer that serves no class."""

    async def visit(app):
        await leave(done := await load(app))
        return done

    with Server.running(app_command(), home) as app:
        visits = [asyncio.run(visit(app)) for _ in range(6)][1:]
    return sorted(visits, key=lambda each: each.seconds)[2]


def rush(app, cold, within, when, devices, has_bar=False):
    visits = asyncio.run(load_together(app, devices, within))
    whole = sum(visit.panels == cold.panels for visit in visits)
    waits = [visit.seconds for visit in visits]
    ratio = max(waits) / cold.seconds
    return Row(
        f"{PUPILS} loads of a lesson within {within} s, {when}",
        f"all whole; no wait over {MOST_WAIT}× a cold page" if has_bar else "all whole",
        f"{whole} whole; the median wait {duration(statistics.median(waits))}, "
        f"the longest {duration(max(waits))}: {ratio:.1f}× a cold page ({duration(cold.seconds)})",
        whole == PUPILS and (ratio <= MOST_WAIT or not has_bar),
    )


def measure():
    with tempfile.TemporaryDirectory() as home:
        cold, command = cold_page(Path(home)), [*app_command(), *FOR_A_CLASS]
        with Server.running([*command, "hasty"], Path(home)) as app:
            devices = asyncio.run(new_class(app, PUPILS))
            yield rush(app, cold, WITHIN_SECONDS, "as soon as the server is up", devices)
        with Server.running([*command, "usual"], Path(home)) as app:
            began, devices = time.monotonic(), asyncio.run(new_class(app, PUPILS))
            spares, took = wait_for_spares(app, PUPILS + FEW), time.monotonic() - began
            memory = sum(each.memory_full_info().pss for each in spares) / 2**30
            measured = f"{len(spares)} after {took:.0f} s; {memory:.1f} GiB (PSS)"
            yield Row("Spare kernels, from the server's start", "none", measured, True)
            yield rush(app, cold, WITHIN_SECONDS, "after joining", devices, has_bar=True)
            wait_for_spares(app, PUPILS + FEW)
            yield rush(app, cold, 0, "after joining", devices)
            wait_for_spares(app, PUPILS + FEW)
            steps, took = asyncio.run(class_in_browsers(app))
            played, log = steps.count(cold.panels), app.complaints().partition("\n")[2]
            trouble = "".join(f"; {step!r:.200}" for step in steps if step != cold.panels)
            yield Row(
                f"{PUPILS} browsers open it, predict and make a move",
                "all play; nothing in the log",
                f"{played} played, after {took:.0f} s; log: {log or 'empty'}{trouble}",
                played == PUPILS and not log,
            )
