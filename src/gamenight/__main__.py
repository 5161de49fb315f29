"""`python -m gamenight` is the `gamenight` command."""

from gamenight.cli import main

if __name__ == "__main__":
    main()
