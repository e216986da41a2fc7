"""A stand-in for a board on Windows, run by the Windows Python: host.py LINE COMMAND...

It prints its port and takes one call. At its menu, D launches the door and any other key is
echoed. In the command, HANDLE stands for the caller's socket.
"""

import msvcrt
import os
import select
import socket
import subprocess
import sys
import threading


def on_socket(line, command):
    line.set_inheritable(True)
    command = [word.replace("HANDLE", str(line.fileno())) for word in command]
    return subprocess.call(command, stdin=subprocess.DEVNULL, close_fds=False)


def on_socket_as_stdio(line, command):
    descriptor = msvcrt.open_osfhandle(line.dup().detach(), os.O_BINARY)
    return subprocess.call(command, stdin=descriptor, stdout=descriptor)


def on_pipes(line, command):
    door = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)

    def show():
        while data := door.stdout.read(4096):
            line.sendall(data)

    showing = threading.Thread(target=show)
    showing.start()
    while door.poll() is None:
        if select.select([line], [], [], 0.05)[0]:
            if not (keys := receive(line)):
                door.stdin.close()
                break
            door.stdin.write(keys)
    showing.join()
    return door.wait()


def receive(line):
    try:
        select.select([line], [], [])
        return line.recv(4096)
    except OSError:
        return b""


def blocks(line):
    """Windows will not say, but a read that has to wait fails in one of two ways."""
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, 10)
    try:
        line.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, 0)
    return None


LINES = {
    "socket": on_socket,
    "non-blocking socket": on_socket,
    "socket as stdio": on_socket_as_stdio,
    "pipes": on_pipes,
}


def main(kind, *command):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        print(listener.getsockname()[1], flush=True)
        line, _ = listener.accept()
    line.setblocking(kind != "non-blocking socket")
    while keys := receive(line):
        if keys == b"D":
            status = LINES[kind](line, command)
            print(status, flush=True)
            reply = f"Back at the board, with status {status}"
        else:
            reply = f"The board heard {keys.decode()}, blocking {blocks(line)}"
        try:
            line.sendall(f"\x1b[0m\x1b[2J\x1b[H{reply}".encode())
        except OSError:
            return


main(*sys.argv[1:])
