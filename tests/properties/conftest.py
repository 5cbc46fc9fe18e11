import zlib

from tests.properties.random_games import ADD_ONS, MIXES

# The mixes that have no quick seed are parts of "epic-all".
QUICK_SEEDS = {"base": 4, **dict.fromkeys([*ADD_ONS, "all", "sample", "no-base", "epic"], 0)}
LONG_SEEDS = {"base": 300}


def pytest_generate_tests(metafunc):
    """A few seeds, and many with --long. Each test has seeds of its own, so together they see more games."""
    if "seed" in metafunc.fixturenames:
        first = zlib.crc32(metafunc.function.__name__.encode()) % 1000 * 1000
        counts, usual = (LONG_SEEDS, 40) if metafunc.config.getoption("--long") else (QUICK_SEEDS, 1)
        games = [
            (mix, first + at + number)
            for at, mix in enumerate(MIXES)
            for number in range(counts.get(mix, usual))
        ]
        metafunc.parametrize(("mix", "seed"), games)
