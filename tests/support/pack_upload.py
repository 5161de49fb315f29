"""Uploads a pack to a table."""

HATS = b"kind,name,bonus,copies\n" + b"".join(b"item,Top Hat %d,+9,20\n" % n for n in range(9))


async def upload(server, client, data=HATS, name="hats.csv"):
    path, headers = f"/api/tables/{client.code}/packs", {"Authorization": f"Bearer {client.token}"}
    response = await server.request("POST", path, data=data, params={"name": name}, headers=headers)
    await client.settle()
    return response.status, await response.json()
