"""The `dicehall` command, which lists its modules in the folder given first, in two files.

`first` is as of the first screen that it sends. `waiting` is as of the opening's prompt.
"""

import sys
from pathlib import Path


def note_modules(frame, event, _):
    if event == "call" and frame.f_code.co_qualname == "Link.write":
        for name, words in (("first", b"F7"), ("waiting", b"Press Enter")):
            if words in frame.f_locals["data"] and not (folder / name).exists():
                loaded = [each for each, module in sys.modules.items() if module]
                (folder / name).write_text(" ".join(loaded))


if __name__ == "__main__":
    folder = Path(sys.argv.pop(1))
    from door.cli import main

    sys.setprofile(note_modules)
    main()
