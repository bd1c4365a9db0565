from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="play in Firefox and WebKit too")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_other_browsers.py":
        return not config.getoption("--all-browsers")
    return None
