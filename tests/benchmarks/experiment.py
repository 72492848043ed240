"""An experiment's samples, against plain loops that make the same list of tuples."""

import random
from functools import partial

from gamecore import Bag, Coin, Die, Experiment, Spinner
from tests.benchmarks.harness import Row, duration, seconds

RUNS, BAR = 100_000, 20
EXPERIMENTS = {
    "two dice": Experiment(Die(), Die()),
    "spinner, coin and die": Experiment(Spinner({"win": 0.2, "lose": 0.8}), Coin(), Die(8)),
    "three counters, put back": Experiment(Bag({"red": 4, "blue": 2}).draw(3, put_back=True)),
    "six dice": Experiment(Die().times(6)),
    "twelve dice": Experiment(Die().times(12)),
}


def by_weights(stages):
    """The loop that works for any spinner."""
    stages = [([*each], [*each.values()]) for each in stages]
    return [tuple(random.choices(*each)[0] for each in stages) for _ in range(RUNS)]


def by_listing(stages):
    """The quickest plain loop, which lists every counter and every equal sector."""
    stages = [[kind for kind, n in each.items() for _ in range(n)] for each in stages]
    return [tuple(random.choice(each) for each in stages) for _ in range(RUNS)]


def measure():
    for name, experiment in EXPERIMENTS.items():
        stages = [device.weights for device in experiment.stages for _ in range(device.count)]
        ours = seconds(partial(experiment.sample, RUNS, seed=1), repeat=20)
        for loop, call in (by_weights, "random.choices"), (by_listing, "random.choice"):
            other = seconds(partial(loop, stages), repeat=3)
            measured = f"{other / ours:.0f}× ({duration(ours)} against {duration(other)})"
            yield Row(f"sample, {name}", f"{BAR}× a loop of {call}", measured, other >= BAR * ours)
