"""Telnet's commands that stand for keys, as the control bytes that a keyboard would send."""

COMMAND_KEYS = {
    b"\xf3": b"\x03",  # Break
    b"\xf4": b"\x03",  # Interrupt Process
    b"\xf6": b"\x05",  # Are You There
    b"\xf7": b"\x08",  # Erase Character
    b"\xf8": b"\x15",  # Erase Line
}
