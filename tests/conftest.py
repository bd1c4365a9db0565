import gc

import pytest
from hypothesis import settings

from lucie.words import speak
from lucie.words.catalogue import ENGLISH

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="play in Firefox and WebKit too")
    parser.addoption("--quick", action="store_true", help="one case of each test that is not slow")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_other_browsers.py":
        return not config.getoption("--all-browsers")
    return None


@pytest.fixture(autouse=True)
def back_to_english():
    """The page's engine and the library share a process only here."""
    yield
    speak(ENGLISH)


@pytest.fixture(autouse=True)
def same_clock(monkeypatch):
    """It is the source of luck too, so no test depends on those before it."""
    monkeypatch.setattr("support.player._clock", 1_773_489_600_000)


def pytest_collection_modifyitems(config, items):
    gc.freeze()  # or each collection walks all of pytest
    gc.set_threshold(50_000)
    if config.getoption("--quick"):
        firsts = {}
        for item in items:
            if not item.get_closest_marker("slow"):
                firsts.setdefault(item.function, item)
        items[:] = firsts.values()
