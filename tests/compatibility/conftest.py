from tests.support.postgres import postgres, postgres_database  # noqa: F401
from tests.support.server import deal, faults, serve, server  # noqa: F401
