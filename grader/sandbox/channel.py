"""Length-prefixed messages over a socket."""

import socket
from collections.abc import Callable

from grader.values.limits import MAX_MESSAGE_BYTES

_READ_SIZE = 1 << 16
_HEADER_BYTES = 4  # they hold the length of the message that follows


class ChannelError(Exception):
    """The other side is gone, or has written something that is not a message."""


class Channel:
    """Sends and receives whole messages on a socket.

    `watch` is called before each wait on the socket, and may raise to give up.
    """

    def __init__(self, connection: socket.socket, watch: Callable[[], None] = lambda: None) -> None:
        self.connection = connection
        self._watch = watch
        self._buffer = bytearray()

    def send(self, message: bytes) -> None:
        """Write one message, however long the other side takes to read it."""
        unsent = memoryview(len(message).to_bytes(_HEADER_BYTES, "big") + message)
        while unsent:
            self._watch()
            try:
                unsent = unsent[self.connection.send(unsent) :]
            except TimeoutError:
                continue
            except OSError as error:
                raise ChannelError from error

    def receive(self) -> bytes:
        """Wait for the next message. One that claims to be too long is a ChannelError."""
        self._fill(_HEADER_BYTES)
        length = int.from_bytes(self._buffer[:_HEADER_BYTES], "big")
        if length > MAX_MESSAGE_BYTES:
            raise ChannelError
        end = _HEADER_BYTES + length
        self._fill(end)
        with memoryview(self._buffer) as view:
            message = bytes(view[_HEADER_BYTES:end])
        del self._buffer[:end]
        return message

    def _fill(self, size: int) -> None:
        """Read until the buffer holds at least `size` bytes."""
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
