import pytest

from gamecore.ui.classroom import collector


@pytest.fixture(autouse=True)
def fresh_kernel():
    collector.kept.clear()
