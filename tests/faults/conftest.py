from tests.support.server import deal, faults, serve, server  # noqa: F401
