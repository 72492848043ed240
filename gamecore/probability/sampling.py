"""Uses devices many times at once. Each draw is really made, and no exact chance is looked up."""

from collections.abc import Sequence
from itertools import accumulate, product
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from gamecore.probability.devices import Device

LONGEST_TABLE = 2**16
MOST_TICKETS = 2**62


def sampled(devices: Sequence[Device], n: int, luck: np.random.Generator) -> list[tuple[Any, ...]]:
    """Making tuples is what takes the time. So each is made once, for as many stages as pay."""
    kinds = [[*device.weights] for device in devices for __ in range(device.count)]
    picks = [row for device in devices for row in _picks(device, n, luck)]
    runs, start = None, 0
    while start < len(kinds):
        end, size, places = start + 1, len(kinds[start]), picks[start].astype(np.int32)
        while end < len(kinds) and size * len(kinds[end]) <= n // 2:
            size *= len(kinds[end])
            places *= len(kinds[end])
            places += picks[end]
            end += 1
        results = np.fromiter(product(*kinds[start:end]), object, size)[places]
        runs, start = results if runs is None else np.add(runs, results, out=runs), end
    return [()] * n if runs is None else cast(list[tuple[Any, ...]], runs.tolist())


def _picks(device: Device, n: int, luck: np.random.Generator) -> NDArray[Any]:
    """A row for each use, with the place of each result among the device's outcomes."""
    weights = [*device.weights.values()]
    if (total := sum(weights)) > MOST_TICKETS:
        weights = [weight * MOST_TICKETS // total for weight in weights]
        total = sum(weights)
    size = np.int16 if total < 2**15 else np.int64
    if device.put_back:
        tickets = luck.integers(total, size=(device.count, n), dtype=size)
    else:
        tickets = np.stack(
            [luck.integers(total - at, size=n, dtype=size) for at in range(device.count)]
        )
        # Each was drawn among those that were left, so it moves up past the earlier ones.
        for at in reversed(range(device.count - 1)):
            tickets[at + 1 :] += tickets[at + 1 :] >= tickets[at]
    if total == len(weights):
        return tickets
    if total <= LONGEST_TABLE:
        return np.repeat(np.arange(len(weights), dtype=np.int16), weights).take(tickets)
    return np.searchsorted(np.array([*accumulate(weights)], np.int64), tickets, side="right")
