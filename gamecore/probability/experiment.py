"""A chance experiment in stages: all its paths, its exact chances, and samples of it."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from numbers import Real
from typing import Annotated, Any, NamedTuple

import numpy as np

from gamecore.core.annotation_checks import check_for, is_iterable
from gamecore.core.display import DrawsItself
from gamecore.core.errors import LimitError, OptionError, shown
from gamecore.core.language import N_, _
from gamecore.core.pupil_code import UNWATCHED, PupilFunction
from gamecore.probability.devices import MOST_STAGES, Device
from gamecore.probability.distribution import Distribution, as_meant
from gamecore.probability.sampling import sampled

MOST_OUTCOMES, MOST_DRAWS = 100_000, 20_000_000
Outcome = tuple[Any, ...]
Event = Callable[[Outcome], object] | Iterable[Any]
"""A function that says True or False of an outcome, or a list of outcomes."""
_NO_STAGE = N_(
    "A stage must be a device such as Die(), Coin() or bag.draw(2), or a function that returns "
    "one or None, not {given}."
)


class Branch(NamedTuple):
    """One result of one stage. It comes in `part` of `whole` cases."""

    device: Device
    left: Mapping[Any, int]
    """What the device holds at this stage."""
    result: Any
    part: int
    whole: int
    nested: bool = False
    """Whether its `whole` counts the very cases that took the branch before, as in a table."""


Path = tuple[Branch, ...]
Paths = Mapping[Outcome, Path]


class Experiment(DrawsItself):
    """Some devices, used one after the other: `Experiment(Die(), Coin(), bag.draw(2))`.

    A stage may be a function of the results so far, which returns a device, or None to leave the
    stage out. An outcome is the tuple of all results.
    """

    def __init__(self, *stages: Any) -> None:
        self.stages = stages
        for stage in stages or [None]:
            if isinstance(stage, type) or not (isinstance(stage, Device) or callable(stage)):
                raise OptionError(_(_NO_STAGE).format(given=shown(stage)))
        self._length = sum(stage.count if isinstance(stage, Device) else 1 for stage in stages)
        _check_length(self._length)

    def outcomes(self) -> Distribution[Outcome]:
        """Each outcome with its exact chance. More than 100,000 outcomes are refused."""
        return Distribution(ways_of(paths_of(self))[0])

    def sample(
        self, n: Annotated[int, 0, MOST_DRAWS], seed: Annotated[int, 0, 2**128] | None = None
    ) -> list[Outcome]:
        """The outcomes of so many runs. The same seed gives the same ones."""
        if n * self._length > MOST_DRAWS:
            message = _("A sample has up to {most:,} single results, and this would have {all:,}.")
            raise LimitError(message.format(most=MOST_DRAWS, all=n * self._length))
        luck, stages = np.random.default_rng(seed), self.stages
        fixed = next((at for at, stage in enumerate(stages) if callable(stage)), len(stages))
        runs = sampled(stages[:fixed], n, luck)
        for stage in stages[fixed:]:
            devices = {so_far: _device_at(stage, so_far) for so_far in dict.fromkeys(runs)}
            names = {so_far: repr(device) for so_far, device in devices.items() if device}
            alike: dict[str, list[int]] = {}
            for at, so_far in enumerate(runs):
                if so_far in names:
                    alike.setdefault(names[so_far], []).append(at)
            for places in alike.values():
                more = sampled([devices[runs[places[0]]]], len(places), luck)
                for at, results in zip(places, more, strict=True):
                    runs[at] += results
        return runs

    def __repr__(self) -> str:
        stages = (repr(stage) if isinstance(stage, Device) else "…" for stage in self.stages)
        return f"Experiment({', '.join(stages)})"


def _as_experiment(given: object) -> object:
    return (
        Experiment(given)
        if isinstance(given, Device)
        else check_for(Experiment)("experiment", given)
    )


Runnable = Annotated[Experiment, _as_experiment]
"""As an argument: an experiment, or a device that is all of one. In a union it must come first."""


def paths_of(experiment: Experiment, most: int = MOST_OUTCOMES, refusal: str = "") -> Paths:
    """In the order of the tree. They are counted before they are listed, so a refusal is quick."""
    paths: dict[Outcome, Path] = {(): ()}
    sizes = [1 if callable(each) else _count_runs(each, most) for each in experiment.stages]
    for at, stage in enumerate(experiment.stages, 1):
        devices, count, later = [], 0, math.prod(sizes[at:])
        for so_far in paths:
            devices.append(device := _device_at(stage, so_far))
            count += _count_runs(device, most) if device and callable(stage) else sizes[at - 1]
            if count * later > most:
                message = refusal or _(
                    "This experiment has more than {most:,} outcomes, which is the limit for an "
                    "exact answer. A sample of it can still be drawn."
                )
                raise LimitError(message.format(most=most))
        runs = {device: _runs(device) if device else {(): ()} for device in dict.fromkeys(devices)}
        paths = {
            so_far + results: path + branches
            for (so_far, path), device in zip(paths.items(), devices, strict=True)
            for results, branches in runs[device].items()
        }
    return paths


def path_to(experiment: Experiment, outcome: Outcome) -> Path:
    """Of one that has come up. It needs no list of the others."""
    path: Path = ()
    for stage in experiment.stages:
        if device := _device_at(stage, outcome[: len(path)]):
            (more,) = _runs(device, outcome[len(path) :]).values()
            path += more
    return path


def product_of(path: Path) -> tuple[int, int]:
    """Its chance, not cancelled down."""
    if path and path[-1].nested:
        return path[-1].part, path[0].whole
    return math.prod(each.part for each in path), math.prod(each.whole for each in path)


def ways_of(paths: Paths) -> tuple[dict[Outcome, int], int]:
    """The outcomes' chances over one denominator."""
    products = {outcome: product_of(path) for outcome, path in paths.items()}
    common = math.lcm(*{whole for __, whole in products.values()})
    return {outcome: n * (common // whole) for outcome, (n, whole) in products.items()}, common


def chance_of(paths: Paths, outcomes: Iterable[Outcome]) -> Fraction:
    ways, common = ways_of(paths)
    return Fraction(sum(ways[each] for each in outcomes), common)


def outcomes_in(paths: Paths, event: Event) -> list[Outcome]:
    """A listed outcome that cannot come is a slip of the pen, as is an answer that is a number."""
    if callable(event):
        asked = PupilFunction(event, seconds=UNWATCHED)
        answers = {outcome: asked.value(outcome=outcome) for outcome in paths}
        for outcome, answer in answers.items():
            if not isinstance(answer, bool | np.bool_):
                message = _("{call} gave {given}. An event must give True or False.")
                raise asked.refusal(message, answer, {"outcome": outcome})
        return [outcome for outcome, answer in answers.items() if answer]
    known, wanted = {repr(outcome): outcome for outcome in paths}, set()
    is_one = isinstance(event, str) or repr(event) in known or not is_iterable(event)
    for each in [event] if is_one else event:
        if (
            written := repr(tuple(each) if isinstance(each, tuple | list) else (each,))
        ) not in known:
            message = _("{given} is no outcome of this experiment. One of them is {example}.")
            raise OptionError(message.format(given=shown(each), example=shown(next(iter(paths)))))
        wanted.add(known[written])
    return [outcome for outcome in paths if outcome in wanted]


def scores_of(paths: Paths, score: Callable[[Outcome], Any]) -> dict[Outcome, Fraction]:
    asked, scores = PupilFunction(score, seconds=UNWATCHED), {}
    for outcome in paths:
        answer = asked.value(outcome=outcome)
        if not (isinstance(answer, Real) and abs(float(answer)) < 1e15):
            message = _("{call} gave {given}. It must return one number, without quotes.")
            raise asked.refusal(message, answer, {"outcome": outcome})
        scores[outcome] = as_meant(answer)
    return scores


def _device_at(stage: Any, so_far: Outcome) -> Any:
    if isinstance(stage, Device):
        return stage
    device = PupilFunction(stage, seconds=UNWATCHED)(so_far=so_far)
    if not isinstance(device, Device | None):
        raise OptionError(_(_NO_STAGE).format(given=shown(device)))
    _check_length(len(so_far) + (device.count if device else 0))
    return device


def _check_length(stages: int) -> None:
    if stages > MOST_STAGES:
        raise LimitError(_("An experiment has up to {most} stages.", most=MOST_STAGES))


def _count_runs(device: Device, most: int) -> int:
    """Or any number above `most`, if there are more."""
    if device.put_back:
        return int(len(device.weights) ** device.count)
    rows = [1] + [0] * device.count  # By their length, with the kinds so far.
    for things in device.weights.values():
        rows = [
            sum(math.comb(n, new) * rows[n - new] for new in range(min(things, n) + 1))
            for n in range(device.count + 1)
        ]
        if rows[-1] > most:
            break
    return rows[-1]


def _runs(device: Device, only: Sequence[Any] = ()) -> dict[Outcome, Path]:
    """The paths through one device's stages: all, or the one that begins with these results."""
    runs: dict[Outcome, Path] = {(): ()}
    for at in range(device.count):
        grown = {}
        for so_far, path in runs.items():
            left = device.weights
            if not device.put_back:
                left = {kind: n - so_far.count(kind) for kind, n in left.items()}
            whole = sum(left.values())
            for result in only[at : at + 1] or [kind for kind, n in left.items() if n]:
                grown[*so_far, result] = *path, Branch(device, left, result, left[result], whole)
        runs = grown
    return runs
