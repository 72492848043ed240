"""Thirty pages' outboxes on one store, whose disk is simulated to take 10 ms for each sync."""

import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from gamecore.classroom.school.classes import Classes
from gamecore.classroom.storage.folder import FolderStore
from gamecore.classroom.storage.outbox import Outbox
from tests.benchmarks.harness import Row, duration

PUPILS, SECONDS = 30, 20
SYNCS_PER_WRITE, SYNC_SECONDS = 4, 0.01


class SlowDisk(FolderStore):
    @contextmanager
    def connection(self, writing):
        with super().connection(writing) as database:
            yield database
            if writing:
                database.execute("BEGIN EXCLUSIVE")
                time.sleep(SYNCS_PER_WRITE * SYNC_SECONDS)


def work(gaps, can_wait, began, outbox, seat, pupil):
    """For each change, how late it was dealt with, and whether the page could not save it."""
    luck, changes = random.Random(seat), []
    outbox.can_wait, due = can_wait, began + luck.uniform(0, 5)
    while time.monotonic() < began + SECONDS:
        time.sleep(max(0, due - time.monotonic()))
        outbox.sync()
        outbox.write(pupil, "work", luck.randbytes(3000))
        changes.append((time.monotonic() - due, bool(outbox.trouble)))
        due += luck.uniform(*gaps)
    return changes


def row(what, gaps, can_wait=False, has_bar=True):
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(PUPILS) as pool:
        group = (classes := Classes(FolderStore(folder))).current_or_first()
        pupils = [classes.pupils.add(group.key).key for _ in range(PUPILS)]
        outboxes = [Outbox(SlowDisk(folder)) for _ in pupils]
        for outbox, pupil in zip(outboxes, pupils, strict=True):
            outbox.read(pupil, "work")
        each = partial(work, gaps, can_wait, time.monotonic())
        done = pool.map(each, outboxes, range(PUPILS), pupils)
        lags, refused = zip(*(change for changes in done for change in changes), strict=True)
    middle, slow = statistics.median(lags), statistics.quantiles(lags, n=20)[-1]
    return Row(
        f"On a slow disk, {PUPILS} pupils {what}",
        "none refused; 95% within 1 s" if has_bar else "none",
        f"{sum(refused)} of {len(lags):,} refused; median {duration(middle)}, "
        f"95th percentile {duration(slow)}",
        not has_bar or (slow < 1 and not any(refused)),
    )


def measure():
    yield row("type three keys a second", (0.15, 0.5), can_wait=True)
    yield row("do so, were each key saved at once", (0.15, 0.5), has_bar=False)
    yield row("move or answer every 1 to 5 s", (1, 5))
    yield row("move every second", (0.5, 1.5), has_bar=False)
