"""Sampling, by searching for the whole number that keeps the proportion."""

from tests.questions.counting_simple_events import only, option, order, pictured
from tests.ui.lessons.working import share

METHODS = {
    "generator": "Simple random",
    "every 20th": "Systematic",
    "in proportion": "Stratified",
    "until she has": "Quota",
    "that she meets": "Opportunity",
}


def scaled(found, sample, population):
    return only(k for k in range(population) if k * sample == found * population)


def whole(known, found, sample):
    """The population in which the known group has the same proportion as in the sample."""
    return only(k for k in range(1, 3000) if known * sample == found * k)


def method(n, task):
    return option(task, only(name for clue, name in METHODS.items() if clue in task.prompt))


def college(n, task):
    sample, art, picked, music = n
    total = whole(art, picked, sample)
    return total, scaled(music, sample, total) - music


def snails(n, task):
    caught, unmarked, estimate = n
    again, effect = caught - unmarked, task.parts[1]
    marked = scaled(again, caught, estimate)
    without_trouble = again - 1 if "easier to find" in effect.prompt else again + 1
    better = marked * caught / without_trouble
    return marked, option(effect, order(estimate, better, "too high", "too low"))


def district(n, task):
    town, country, asked, first, second = n
    growers = scaled(first, asked, town) + scaled(second, asked, country)
    return town != country, growers, share(home < growers for home in range(town + country))


WORKED = {
    "scale-up": lambda n, t: scaled(n[1], n[0], n[2]),
    "least-biased": lambda n, t: option(t, "picked at random"),
    "the-population": lambda n, t: option(t, f"{n[0]} batteries made"),
    "stratified": lambda n, t: scaled(pictured(t)[1], sum(pictured(t)), n[0]),
    "recapture": lambda n, t: (whole(n[0], n[2], n[1]), True),
    "name-the-method": method,
    "stratified-backwards": college,
    "recapture-backwards": snails,
    "weighted-estimate": district,
}
