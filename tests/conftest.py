import gc
import os
import random
import sys

import pytest

# NumPy's idle threads spin, and take the processor from the browser and the other test worker.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("MPLBACKEND", "agg")


def pytest_configure():
    if sys.platform == "linux":
        from gamecore.hosts.jupyter.ports import reserve_kernels_ports
        from tests.forked_kernels import fork_nbvals_kernels

        reserve_kernels_ports()  # The two workers start kernels at the same time.
        fork_nbvals_kernels()


def pytest_collection_finish():
    """Thousands of tests and all their modules would be searched for garbage again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_sessionfinish():
    """ipywidgets keeps every widget, and pytest would end by searching them all for garbage."""
    gc.freeze()


@pytest.fixture(autouse=True)
def same_chances_every_run(request, monkeypatch):
    """What a test leaves to chance repeats. Set GAMECORE_TEST_SEED to try other chances."""
    source = random.Random(f"{os.environ.get('GAMECORE_TEST_SEED', '1')} {request.node.nodeid}")
    seed = random.Random.seed

    def seed_from_ours(self, given=None, version=2):
        seed(self, source.getrandbits(64) if given is None else given, version)

    monkeypatch.setattr(random.Random, "seed", seed_from_ours)
    # SystemRandom draws from this, and so do `secrets` and an unseeded NumPy generator.
    monkeypatch.setattr(random, "_urandom", source.randbytes)
    random.seed(source.getrandbits(64))


@pytest.fixture(autouse=True)
def no_fault_in_a_callback():
    """A panel catches what its callbacks raise, so without this a test would pass over it."""
    yield
    panel = sys.modules.get("gamecore.ui.kit.panel")
    if panel and panel.faults:
        fault = panel.faults[0]
        panel.faults.clear()
        raise AssertionError("A widget callback failed") from fault
