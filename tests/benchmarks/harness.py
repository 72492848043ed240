"""What the benchmark's sections share. A section is a module here with `measure()`."""

import time
from dataclasses import dataclass

from tests.browser.installed import until


@dataclass(frozen=True)
class Row:
    """One line of the table. `measure()` yields these."""

    work: str
    bar: str
    measured: str
    met: bool


def seconds(work, *, repeat=5, before=None, clock=time.process_time):
    """The shortest time that `work()` takes. `before()` runs untimed, say to empty a cache."""
    times = []
    for _ in range(repeat):
        if before:
            before()
        start = clock()
        work()
        times.append(clock() - start)
    return min(times)


def processor_time(*processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def wait_for_spares(app, number):
    """Returns the app's kernels, once it has this many and none is busy."""

    def resting():
        before = processor_time(*(kernels := app.kernels()))
        time.sleep(0.5)
        is_idle = processor_time(*kernels) - before < 0.002 * number
        return len(kernels) == number and is_idle and kernels

    return until(resting)


def duration(time_taken):
    return f"{time_taken:.2f} s" if time_taken >= 0.9995 else f"{time_taken * 1000:.3g} ms"
