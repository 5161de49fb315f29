from tests.cli.conftest import ctrl_c_works, plain_english_terminal, run, write_bot  # noqa: F401
from tests.support.server import faults, serve, server  # noqa: F401
