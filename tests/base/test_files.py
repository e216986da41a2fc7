import stat

import pytest

from engine.drafts import Draft, write_whole


def test_a_reader_keeps_the_old_file_and_the_new_has_its_mode(tmp_path):
    (file := tmp_path / "file").write_bytes(b"old")
    with file.open("rb") as reader:
        write_whole(file, b"new", mode=0o600)
        assert (reader.read(), file.read_bytes()) == (b"old", b"new")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(tmp_path.iterdir()) == [file]


def test_a_draft_that_is_not_committed_leaves_nothing(tmp_path):
    (file := tmp_path / "file").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), Draft(file, b"new"):
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"old")


def test_a_failure_names_the_target(tmp_path):
    (folder := tmp_path / "folder").mkdir()
    with pytest.raises(IsADirectoryError) as failure:
        write_whole(folder, b"new")
    assert (failure.value.filename, list(tmp_path.iterdir())) == (str(folder), [folder])


def test_two_writers_do_not_share_a_draft(tmp_path):
    with Draft(file := tmp_path / "file", b"slow") as slow:
        write_whole(file, b"quick")
        slow.commit()
    assert file.read_bytes() == b"slow"


def test_a_sole_writer_clears_a_stale_draft_without_following_it(tmp_path):
    (other := tmp_path / "other").write_bytes(b"other")
    (tmp_path / ".file.new").symlink_to(other)
    with Draft(tmp_path / "file", b"new", sole_writer=True) as draft:
        draft.commit()
    held = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert held == {"other": b"other", "file": b"new"}
