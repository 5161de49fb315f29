"""The parts of scripts/make_release_fixtures.py."""
