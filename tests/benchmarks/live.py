"""Thirty pupils work in lesson 1 of a live class, while both of the teacher's pages are open."""

import asyncio
import random
import re
import statistics
import tempfile
import time
from pathlib import Path

from tests.benchmarks.harness import Row, processor_time
from tests.benchmarks.kernels import PUPILS, SECONDS_BETWEEN_ACTIONS, Kernel
from tests.browser import crowd
from tests.browser.installed import Server

SECONDS, MOST_DELAY, MOST_PUPILS = 90, 2, 3
PAGES = {
    "class_progress": r"Pooled: \S+ of ([\d,]+)",
    "class_results": r"Together: \S+ of ([\d,]+)",
}


def offered(kernel, *labels):
    found = kernel.find(lambda state: str(state.get("description")).startswith(labels))
    return [widget for widget in found if kernel.shown(widget)]


async def sit_down(app):
    kernel = await Kernel.of_page(app, await crowd.load(app))
    await kernel.set(offered(kernel, "Your prediction")[0], index=0)
    await kernel.click(offered(kernel, "Lock in")[0])
    await kernel.click(offered(kernel, "Continue")[0])
    return kernel


async def work(kernel, luck, rolls, until):
    """In turn by chance: a roll for the pool, a move or a slider, an answer, and the next step."""
    while await asyncio.sleep(luck.uniform(*SECONDS_BETWEEN_ACTIONS), time.monotonic() < until):
        what, boxes = luck.randrange(4), offered(kernel, "Your answer", "In your own")
        if what == 0:
            rolls.append(time.monotonic())
            await kernel.click(offered(kernel, "Roll once")[0])
        elif what == 1 and boxes and "placeholder" in kernel.widgets[boxes[-1]]:
            await kernel.set(boxes[-1], value=f"1/{luck.randrange(2, 9)}")
            for check in offered(kernel, "Check")[-1:]:
                await kernel.click(check)
        elif what == 2:
            await kernel.act(luck)
        else:
            for onward in offered(kernel, "Continue", "Skip")[:1]:
                await kernel.click(onward)


async def watch(kernel, pattern, seen, until):
    """Notes when the page first holds each number of tries."""
    parts = []
    while await asyncio.sleep(0.02, time.monotonic() < until):
        parts = parts or kernel.find(lambda state: re.search(pattern, str(state.get("value"))))
        for part in parts:
            tries = int(re.search(pattern, kernel.widgets[part]["value"])[1].replace(",", ""))
            seen += [time.monotonic()] * (tries - len(seen))


async def lesson(app):
    teacher, pages = await crowd.as_teacher(app), {}
    for name in PAGES:
        pages[name] = await Kernel.of_page(
            app, await crowd.load(app, f"teacher/{name}.ipynb", device=teacher)
        )
    pupils = await asyncio.gather(*(sit_down(app) for _ in range(PUPILS)))
    await asyncio.sleep(2)
    hers = pages["class_progress"]
    await hers.set(offered(hers, "Show the truth")[0], value=True)
    before = {kernel: processor_time(kernel.process) for kernel in (*pupils, *pages.values())}
    until, rolls, seen = time.monotonic() + SECONDS, [], {name: [] for name in PAGES}
    await asyncio.gather(
        *(work(kernel, random.Random(at), rolls, until) for at, kernel in enumerate(pupils)),
        *(watch(pages[name], PAGES[name], seen[name], until + 10) for name in PAGES),
    )
    spent = {kernel: processor_time(kernel.process) - start for kernel, start in before.items()}
    assert not [error for kernel in spent for error in kernel.errors]
    a_pupil, rows = statistics.fmean(spent[kernel] for kernel in pupils), []
    for name, kernel in pages.items():
        delays = [shown - rolled for rolled, shown in zip(rolls, seen[name], strict=True)]
        measured = (
            f"{statistics.median(delays):.2f} s, at most {max(delays):.2f} s, of {len(delays)}"
        )
        rows.append(Row(f"From a roll to `{name}`", "2 s", measured, max(delays) <= MOST_DELAY))
        ratio = spent[kernel] / a_pupil
        measured = f"{ratio:.1f} pupils ({spent[kernel]:.2f} s against {a_pupil:.2f} s)"
        rows.append(Row(f"Processor time of `{name}`", "3 pupils", measured, ratio < MOST_PUPILS))
    return rows


def measure():
    with tempfile.TemporaryDirectory() as home:
        command = [*crowd.app_command(), "--live", "--ip", "localhost", "work"]
        # Unseeded, since every seeded kernel would give its pupil the same sheet.
        with Server.running(command, Path(home), IPYTHONDIR=f"{home}/unseeded") as app:
            yield from asyncio.run(lesson(app))
