import pytest

from door.base.errors import Problem
from door.bbs.launcher import batch_file


@pytest.mark.parametrize(
    ("word", "written"),
    [
        ("--config", "--config"),
        (r"C:\Dés\config.toml", '"%~dp0config.toml"'),
        (r"c:\dés\python\python.exe", r'"%~dp0python\python.exe"'),
        (r"C:\Dés", '"%~dp0."'),
        (r"D:\100% & more", r'"D:\100%% & more"'),
        ("D:\\", '"D:\\."'),
    ],
)
def test_each_word_reaches_the_program_as_it_is(word, written):
    assert batch_file([word], r"C:\Dés", "ascii").decode().endswith(f"\r\n{written} %*\r\n")


def test_a_letter_that_the_code_page_lacks_is_refused():
    with pytest.raises(Problem, match="cannot hold"):
        batch_file([r"D:\Кости"], r"C:\bbs", "cp437")
