"""Length-prefixed messages over a socket."""

import socket
from collections.abc import Callable

from grader.values.limits import MAX_MESSAGE_BYTES

_READ_SIZE = 1 << 16


class ChannelError(Exception):
    """The other side is gone, or has written something that is not a message."""


class Channel:
    """`watch` runs around every wait on the socket, and raises to give up."""

    def __init__(self, connection: socket.socket, watch: Callable[[], None] = lambda: None) -> None:
        self.connection = connection
        self._watch = watch
        self._buffer = bytearray()

    def send(self, message: bytes) -> None:
        unsent = memoryview(len(message).to_bytes(4, "big") + message)
        while unsent:
            self._watch()
            try:
                unsent = unsent[self.connection.send(unsent) :]
            except TimeoutError:
                continue
            except OSError as error:
                raise ChannelError from error

    def receive(self) -> bytes:
        self._fill(4)
        length = int.from_bytes(self._buffer[:4], "big")
        if length > MAX_MESSAGE_BYTES:
            raise ChannelError
        self._fill(4 + length)
        with memoryview(self._buffer) as view:
            message = bytes(view[4 : 4 + length])
        del self._buffer[: 4 + length]
        return message

    def _fill(self, size: int) -> None:
        while len(self._buffer) < size:
            self._watch()
            try:
                received = self.connection.recv(_READ_SIZE)
            except TimeoutError:
                continue
            except OSError as error:
                raise ChannelError from error
            if not received:
                raise ChannelError
            self._buffer += received
