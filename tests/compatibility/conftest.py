from tests.server.harness import deal, faults, serve, server  # noqa: F401
from tests.storage.postgres import postgres, postgres_database  # noqa: F401
