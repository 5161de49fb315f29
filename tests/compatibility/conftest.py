from tests.server.harness import deal, faults, serve, server  # noqa: F401
