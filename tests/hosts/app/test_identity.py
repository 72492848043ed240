"""Jupyter skips its checks of origin and of forms for a request that brings a code or key along."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from gamecore.classroom.school.classes import Classes
from gamecore.classroom.storage.store import Store
from gamecore.hosts.app.identity import Identity


@pytest.mark.parametrize("who", ["teacher", "pupil"])
def test_only_the_request_with_the_token_counts_as_having_it(who):
    classes, cookies, identity = Classes(Store()), {}, Identity()
    keys = SimpleNamespace(teacher="abcd", projector="efgh", tag="t", signed_out=0)
    code = classes.current_or_first().code

    def visit(token):
        handler = Mock(
            settings={"keys": keys, "classes": classes, "teacher_alone": True},
            request=SimpleNamespace(path="/", headers={}),
            get_argument=lambda *_: token,
            get_signed_cookie=lambda name, **_: cookies.get(name),
            set_signed_cookie=lambda name, value, **_: cookies.update({name: value.encode()}),
        )
        handler.current_user = identity.get_user(handler)
        return bool(handler.current_user), identity.is_token_authenticated(handler)

    assert visit("wrong") == (False, False)
    assert visit(keys.teacher if who == "teacher" else code) == (True, True)
    assert visit("") == visit("wrong") == (True, False)
