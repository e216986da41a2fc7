"""Blocking reads and writes on Windows: of a socket, or of a pipe, file or console."""

import ctypes
import msvcrt
import os
import select
import socket
import sys
from contextlib import suppress

assert sys.platform == "win32"

_CHUNK = 4096
_POLL_SECONDS = 0.1  # how soon a thread that waits on a socket learns that it is to stop
_RAW_VT_INPUT = 0x0200
_VT_OUTPUT = 0x0007

_system = ctypes.windll.kernel32


class SocketStream:
    """Windows cannot say whether a socket blocks, so the mode could never be put back for the
    host. It is left alone, and these work in either."""

    def __init__(self, line: socket.socket) -> None:
        self._line = line
        self._stopped = False

    def read(self) -> bytes:
        """Empty at the end. Once stopped it takes nothing more: those keys are the host's."""
        while not self._stopped:
            if select.select([self._line], [], [], _POLL_SECONDS)[0] and not self._stopped:
                with suppress(BlockingIOError):
                    return self._line.recv(_CHUNK)
        return b""

    def write(self, data: bytes) -> int:
        if select.select([], [self._line], [], _POLL_SECONDS)[1]:
            with suppress(BlockingIOError):
                return self._line.send(data[:_CHUNK])
        return 0

    def stop(self) -> None:
        self._stopped = True

    def restore(self) -> None:
        """Nothing was changed."""


class FileStream:
    def __init__(self, descriptor: int, console_mode: int) -> None:
        self._descriptor = descriptor
        self._handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        self._stopped = False
        msvcrt.setmode(descriptor, os.O_BINARY)
        self._mode = ctypes.c_ulong()
        self._is_console = bool(_system.GetConsoleMode(self._handle, ctypes.byref(self._mode)))
        if self._is_console:
            _system.SetConsoleMode(self._handle, console_mode)

    def read(self) -> bytes:
        return b"" if self._stopped else os.read(self._descriptor, _CHUNK)

    def write(self, data: bytes) -> int:
        return os.write(self._descriptor, data)

    def stop(self) -> None:
        """A read that was left waiting would take the host's next key."""
        self._stopped = True
        _system.CancelIoEx(self._handle, None)

    def restore(self) -> None:
        if self._is_console:
            _system.SetConsoleMode(self._handle, self._mode)


def open_stream(descriptor: int, *, is_input: bool) -> SocketStream | FileStream:
    """A host may give a socket as stdio too."""
    try:
        return SocketStream(socket_at(msvcrt.get_osfhandle(descriptor)))
    except OSError:
        return FileStream(descriptor, _RAW_VT_INPUT if is_input else _VT_OUTPUT)


def socket_at(handle: int) -> socket.socket:
    """A handle of our own, which can be closed with no harm to the host's. Or raises OSError."""
    return socket.fromfd(handle, socket.AF_INET, socket.SOCK_STREAM)
