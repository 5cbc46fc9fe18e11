import zlib

QUICK_SEEDS = 12
LONG_SEEDS = 300


def pytest_generate_tests(metafunc):
    """A few seeds, and many with --long. Each test has seeds of its own, so together they see more games."""
    if "seed" in metafunc.fixturenames:
        first = zlib.crc32(metafunc.function.__name__.encode()) % 1000 * 1000
        count = LONG_SEEDS if metafunc.config.getoption("--long") else QUICK_SEEDS
        metafunc.parametrize("seed", range(first, first + count))
