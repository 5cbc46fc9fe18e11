import pytest


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked long")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        for item in items:
            if item.get_closest_marker("long"):
                item.add_marker(pytest.mark.skip(reason="runs with --long"))
    for item in items:
        # A real browser races a real clock. A second try is listed in the summary, and a fault fails both.
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.flaky(reruns=1))
