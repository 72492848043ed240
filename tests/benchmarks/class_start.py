"""Thirty pupils open a lesson in the app within ten seconds, with 256 open files allowed."""

import asyncio
import tempfile
import time
from pathlib import Path

from playwright.async_api import async_playwright, expect

from tests.benchmarks.harness import Row, duration
from tests.browser.crowd import LESSON, PATIENCE_SECONDS, app_command, leave, load, load_together
from tests.browser.harness import QUIET_CHROMIUM, TABLET, find_chromium
from tests.browser.installed import PAGES, Server, until

PUPILS = 30
WITHIN_SECONDS = 10
# Thirty spinners, painted without a graphics card, would take both cores from the server.
STILL_SPINNER = """const sheet = new CSSStyleSheet();
sheet.replaceSync("#loading .spinner-container { display: none }");
document.adoptedStyleSheets = [sheet];"""


async def warm_up(app):
    await leave(app, await load(app))


async def pupil(page, app, after):
    """Open the lesson, unlock it, and make a move in its game. Returns how many steps it had."""
    await asyncio.sleep(after)
    await page.goto(f"{app.url}{PAGES}{LESSON}?token={app.token}", wait_until="commit")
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
        for page in pages:
            await page.goto("about:blank")
        await asyncio.to_thread(until, lambda: not app.kernels())
        await browser.close()
    return steps, took


def measure():
    with tempfile.TemporaryDirectory() as home, Server.running(app_command(), Path(home)) as app:
        asyncio.run(warm_up(app))
        for within in (WITHIN_SECONDS, 0):
            lone, visits = asyncio.run(load_together(app, PUPILS, within))
            whole = sum(visit.panels == lone.panels for visit in visits)
            waits = [visit.seconds for visit in visits]
            ratio = min(waits) / lone.seconds
            yield Row(
                f"{PUPILS} loads of a lesson within {within} s",
                "all whole; the first within 3× a lone page",
                f"{whole} whole; the first {ratio:.1f}× ({duration(min(waits))}), "
                f"the longest wait {duration(max(waits))}",
                whole == PUPILS and ratio <= 3,
            )
        steps, took = asyncio.run(class_in_browsers(app))
        played = steps.count(lone.panels)
        trouble = "".join(f"; {step!r:.200}" for step in steps if step != lone.panels)
        yield Row(
            f"{PUPILS} browsers open it, predict and make a move",
            "all play; nothing in the log",
            f"{played} played, after {took:.0f} s; log: {app.complaints() or 'empty'}{trouble}",
            played == PUPILS and not app.complaints(),
        )
