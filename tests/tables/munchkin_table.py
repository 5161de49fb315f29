"""People at a staged game of Munchkin, each with a socket."""


async def seated(server, deal, table, people=3, **settings):
    deal(table.game)
    return await server.game(people, "munchkin", 3, **settings)


async def does(person, kind, **fields):
    prompt, wanted = (await person.settle()).prompt, {"type": kind, **fields}
    [action] = [one for one in prompt["actions"] if wanted.items() <= one.items()]
    await person.ask("act", prompt=prompt["id"], action=action)


def waiting(person):
    return person.update["view"]["public"]["waiting"]["kind"]
