"""What an operator relies on: metrics, proxies and their logs."""

from ipaddress import ip_network

import aiohttp

from tests.support.limits import status_from
from tests.support.nginx import nginx
from tests.support.postgres import free_port


async def test_the_series_to_alert_on_exist_before_their_first_event(server):
    async with server.http.get(server.metrics_url) as response:
        lines = (await response.text()).splitlines()
    assert {
        'gamenight_refusals_total{reason="storage"} 0.0',
        'gamenight_refusals_total{reason="internal"} 0.0',
        'gamenight_expert_answers_total{outcome="late"} 0.0',
    } <= set(lines)


async def test_a_forwarded_address_may_have_a_port(serve):
    proxies = (ip_network("127.0.0.0/8"), ip_network("192.0.2.0/24"))
    server = await serve(tables_per_hour=1, trusted_proxies=proxies)
    for forwarded, status in [
        ("198.51.100.1:4711", 200),
        ("198.51.100.2:4711", 200),
        ("198.51.100.1:4712", 429),
        ("198.51.100.2, 192.0.2.7:443", 429),
        ("[2001:db8::1]:4711", 200),
        ("[2001:db8::2]", 429),
        ("[2001:db8:1::1]", 200),
    ]:
        assert await status_from(server, forwarded) == status, forwarded


async def test_nginx_logs_a_server_that_is_down_but_no_code(server, tmp_path):
    port, code = free_port(), (await server.host()).code
    site, connector = f"https://127.0.0.1:{port}/games/", aiohttp.TCPConnector(ssl=False)
    async with (
        nginx(tmp_path, port, [f"127.0.0.1:{server.port}"] * 2),
        aiohttp.ClientSession(site, connector=connector) as http,
    ):
        assert (await http.get(f"api/tables/{code}")).status == 200
        await (await http.ws_connect(f"api/tables/{code}/socket")).close()
        await server.stop()
        for path in (f"api/tables/{code}", f"api/tables/{code}/socket", "healthz"):
            assert (await http.get(path)).status == 502
    log = (tmp_path / "log").read_text()
    assert "upstream" in log
    assert code not in log
