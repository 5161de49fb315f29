"""Messages as they are sent to a client that asks for changes, and as it must read them."""

import base64
from itertools import pairwise

from gamenight.tables.protocol.changes import HOLE, ChangeWriter, Message, Part, Slot, whole


def frames_and_messages() -> list[tuple[str, str]]:
    """Each slot is filled, changed and left as it is."""
    messages: list[Message] = []
    for move, news in pairwise([0, 1, 1, 2, 2]):
        update = b'{"type":"update","move":%d,"public":%b}' % (move, HOLE)
        public = f'{{"names":["小白","Bo"],"round":{news},"track":[{"0," * 40}0]}}'.encode()
        messages.append((Part(Slot.UPDATE, update), Part(Slot.PUBLIC_VIEW, public)))
        others = (Slot.NOT_KEPT, Slot.TABLE, Slot.PREVIEW)
        messages += [(Part(slot, public),) for slot in others]
    writer = ChangeWriter()
    return [(base64.b64encode(writer.write(one)).decode(), whole(one).decode()) for one in messages]
