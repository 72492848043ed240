"""Playwright's `expect`, which here waits cheaply.

Each time that Playwright finds an element missing or hidden, it describes the whole page for its
message. That takes a tenth of a second, in which the page cannot do what is being waited for.
"""

from contextlib import suppress
from functools import partial

from playwright import sync_api

from tests.browser.harness import PATIENCE_MS

STATES = {"to_be_visible": "visible", "to_be_hidden": "hidden", "to_be_attached": "attached"}
NEED_AN_ELEMENT = {
    *("to_contain_text", "not_to_contain_text", "to_have_text", "to_be_in_viewport"),
    *("to_have_attribute", "to_have_value"),
}


def expect(target):
    return _Expectation(target) if isinstance(target, sync_api.Locator) else sync_api.expect(target)


class _Expectation:
    def __init__(self, locator):
        self._locator = locator

    def __getattr__(self, name):
        return partial(self._check, name)

    def _check(self, name, *expected, timeout=PATIENCE_MS / 3, **options):
        __tracebackhide__ = True
        check = getattr(sync_api.expect(self._locator), name)
        with suppress(sync_api.TimeoutError):  # Playwright's own check then says what is wrong.
            if name in STATES and not options:
                return self._locator.wait_for(state=STATES[name], timeout=timeout)
            if name in NEED_AN_ELEMENT and expected != ([],):
                self._locator.first.wait_for(state="attached", timeout=timeout)
            return check(*expected, timeout=timeout, **options)
        return check(*expected, timeout=1, **options)
