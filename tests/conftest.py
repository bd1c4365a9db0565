import pytest
from hypothesis import settings

from lucie.words import speak
from lucie.words.catalogue import ENGLISH

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="play in Firefox and WebKit too")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_other_browsers.py":
        return not config.getoption("--all-browsers")
    return None


@pytest.fixture(autouse=True)
def back_to_english():
    """The page's engine and the library share a process only here."""
    yield
    speak(ENGLISH)
