from tests.cli.conftest import plain_english_terminal, run  # noqa: F401
from tests.support.server import faults, serve, server  # noqa: F401
