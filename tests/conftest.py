from pathlib import Path

import pytest

SLOW = (
    *("browser/", "cluster/", "crash/", "odds/test_compiling", "odds/open_face/test_compiling"),
    *(f"server/test_{name}" for name in ("client", "floods", "restart", "running", "worker")),
    *("store/test_postgresql", "cli/test_help"),
)
"""They drive a browser, compile, or start processes of their own."""


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test that would be skipped.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.relative_to(Path(__file__).parent).as_posix().startswith(SLOW):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def postgres():
    """Shared, so a test makes its own database and never stops the server."""
    from tests.services import Postgres

    with Postgres() as server:
        yield server
