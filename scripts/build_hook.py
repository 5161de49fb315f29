"""Builds the browser client whenever a wheel is built, so that git holds no generated code."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OLDEST_NODE = 20
NODE_NEEDED = (
    f"Installing gamenight from source needs Node.js {OLDEST_NODE} or newer, with npm, to build "
    "the browser client. Install it and try again, or install a built wheel, which needs no Node."
)


class BuildClient(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        node, npm = shutil.which("node"), shutil.which("npm")
        if not node or not npm or _major_version(node) < OLDEST_NODE:
            raise SystemExit(NODE_NEEDED)
        root = Path(self.root)
        if not _packages_are_current(root):
            subprocess.run([npm, "ci", "--omit=dev"], cwd=root, check=True)
        subprocess.run([node, "web/build.mjs"], cwd=root, check=True)


def _major_version(node: str) -> int:
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=True)
    return int(version.stdout.lstrip("v").partition(".")[0])


def _packages_are_current(root: Path) -> bool:
    installed, wanted = root / "node_modules/.package-lock.json", root / "package-lock.json"
    return installed.exists() and installed.stat().st_mtime >= wanted.stat().st_mtime
