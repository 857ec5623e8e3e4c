"""The frames that a socket would be sent, with no server."""

from liars_dice.live.frames import FrameBuilder
from liars_dice.rooms.view import Countdowns
from liars_dice.web.connection import Connection
from liars_dice.web.protocol import Hello


class Tap:
    behind = False

    def __init__(self, device, tv=False):
        self._frames = FrameBuilder()
        self._connection = Connection(None, self, "")
        self._connection.identify(device, Hello(1, tv=tv))

    def write(self, frame):
        self._frame = frame

    def frame(self, room, presence, peek=None):
        self._connection._peek_turn, self._connection._peeked = room.turn, peek
        self._connection.show(self._frames.build(room, presence, Countdowns(), True))
        return self._frame


class Idle:
    """A socket, as a live room sees one."""

    tv = False

    def __init__(self, device):
        self.device = device

    def show(self, shared):
        self.shown = shared.start

    def send(self, frame):
        pass
