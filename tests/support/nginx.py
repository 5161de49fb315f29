"""A real nginx, set up by the recipe in docs/hosting.md with only its ports and paths changed."""

import asyncio
import re
import shutil
import subprocess
from contextlib import asynccontextmanager

from tests.browser.support.server_and_browser import HOST
from tests.support.doc_examples import HOSTING
from tests.support.socket_client import PATIENCE

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def recipe(language, changes):
    [text] = re.findall(rf"```{language}\n(.*?)```", HOSTING, re.DOTALL)
    for old in changes:
        assert old in text
    return re.sub("|".join(map(re.escape, changes)), lambda found: changes[found[0]], text)


def make_certificate(folder):
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
    command += f" -keyout privkey.pem -out fullchain.pem -subj /CN={HOST}"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


@asynccontextmanager
async def nginx(folder, port, upstreams):
    make_certificate(folder)
    site = recipe(
        "nginx",
        {
            "127.0.0.1:8350": upstreams[0],
            "127.0.0.1:8351": upstreams[1],
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/letsencrypt/live/example.org": str(folder),
            "example.org": HOST,
        },
    )
    paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in _TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder / 'pid'}; error_log {folder / 'log'};"
        f"events {{}} http {{ access_log off; {paths}\n{site} }}"
    )
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "this test needs nginx; scripts/test installs it"
    process = await asyncio.create_subprocess_exec(
        program, "-e", folder / "log", "-c", folder / "nginx.conf"
    )
    try:
        async with asyncio.timeout(PATIENCE):
            while not (folder / "pid").exists():
                assert process.returncode is None, (folder / "log").read_text()
                await asyncio.sleep(0.02)
        yield
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
