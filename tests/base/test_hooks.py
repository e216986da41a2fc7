"""Features are told in the order of their list, whatever order they were loaded in."""

import sys
from importlib import import_module

import pytest

from door import app
from door.base import hooks

HANDLER = "from asking import asked\n@asked.handler\ndef answer(word): return __package__ + word\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    def write(file, text=HANDLER):
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(text)

    write("asking.py", "from door.base.hooks import Hook\nasked = Hook('answers')")
    monkeypatch.syspath_prepend(tmp_path)
    before = set(sys.modules)
    yield write
    hooks.install(app.FEATURES)
    for name in set(sys.modules) - before:
        if str(tmp_path) in str(sys.modules[name].__spec__):
            del sys.modules[name]


def test_only_listed_features_answer_and_in_their_order(write):
    for file in ("first/answers.py", "second/answers.py", "unlisted/answers.py", "mute/other.py"):
        write(file)
    import_module("unlisted.answers"), import_module("second.answers")
    hooks.install(["first", "mute", "second"])
    assert import_module("asking").asked("!") == ["first!", "second!"]
    assert "mute.other" not in sys.modules


@pytest.mark.parametrize(("file", "text"), [("other", HANDLER), ("answers", HANDLER * 2)])
def test_a_handler_that_would_never_be_called_is_refused(write, file, text):
    write(f"careless/{file}.py", text)
    with pytest.raises(TypeError, match=r"one handler in its answers\.py"):
        import_module(f"careless.{file}")
