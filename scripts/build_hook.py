"""Builds the browser's page whenever a wheel is built, so that git holds no generated code.

With GAMENIGHT_COMPILE=1, it also compiles the games' rules with mypyc.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILED = ("games/*/rules/**/*.py", "games/*/views/*.py", "games/*/previews/*.py")
"""mypyc drops a struct's options and the inner types of its fields, so no struct that is defined
here may be hashed, encoded or decoded."""
NOT_COMPILED = ("__init__.py", "effects/*", "effect_rule.py", "known_game.py")
"""Their classes use what mypyc's lack: decorators, and `__getattr__`."""
_COMPILER = ["mypy>=2.5", "msgspec>=0.23", "setuptools"]


class BuildWheel(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return _COMPILER if _is_compiling() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        _run([Path(self.root, "scripts/install.py"), "page"])
        if _is_compiling() and version != "editable":
            # In a copy, because compiled files would hide every later edit to the source.
            self._copy = TemporaryDirectory()
            build_data["force_include"] |= _compile(Path(self.root), Path(self._copy.name))
            build_data.update(infer_tag=True, pure_python=False)


def _is_compiling() -> bool:
    return os.environ.get("GAMENIGHT_COMPILE") == "1"


def _compile(root: Path, folder: Path) -> dict[str, str]:
    """Returns each compiled file, with its place in the wheel."""
    package = shutil.copytree(root / "src/gamenight", folder / "gamenight")
    found = sorted(file for pattern in COMPILED for file in package.glob(pattern))
    sources = [file.relative_to(folder) for file in found if not any(map(file.match, NOT_COMPILED))]
    _run(["-m", "mypyc", "--ignore-missing-imports", "--follow-imports=silent", *sources], folder)
    built = f"*{sysconfig.get_config_var('EXT_SUFFIX')}"
    files = [*folder.glob(built), *package.rglob(built)]
    return {str(file): file.relative_to(folder).as_posix() for file in files}


def _run(arguments: list[str | Path], folder: Path | None = None) -> None:
    quicker = {"MYPYC_OPT_LEVEL": "2", "MYPYC_DEBUG_LEVEL": "0"}
    done = subprocess.run([sys.executable, *arguments], cwd=folder, env=quicker | dict(os.environ))
    if done.returncode:
        raise SystemExit(done.returncode)
