"""An expert for the toy game. It lives apart, so that a worker imports no test framework."""

import os
import time
from pathlib import Path

from tests.support.toy_game import Boast, Dawdle, Did, Fight, MildBot, Pass, Rumour


class Sage(MildBot):
    """Dawdles, which `casual` never does, until it has twice. Files in a folder steer it."""

    def choose(self, view, actions):
        folder = Path(os.environ["SAGE_FOLDER"])
        (folder / f"thinking-{os.getpid()}").touch()
        while (folder / "stall").exists():
            time.sleep(0.01)
        if (folder / "crash").exists():
            os._exit(1)
        if (folder / "raise").exists():
            raise LookupError("planted")
        if (folder / "cheat").exists():
            return Fight() if Pass() in actions else Pass()
        if Pass() in actions:
            return Pass()
        return Dawdle() if self.seen.count(Did(self.seat, "dawdle")) < 2 else Rumour()

    def remark(self, view):
        return None if Boast(self.seat, 7) in self.seen else Boast(self.seat, 7)

    def reason(self, view, action):
        return "wise"
