"""The templates of the web bulletins. Every value that goes into one is escaped."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from door.base.text import PERCENT_CODE, visible

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: Path, **values: Any) -> bytes:
    page = _environment(template.parent).get_template(template.name).render(values)
    # The same text to a browser, and no codes if a board displays the file.
    return PERCENT_CODE.sub(lambda code: f"&#37;{code[0][1:]}", page).encode()


def macros(template: Path) -> Any:
    """Each returns markup, which another template takes as it is."""
    return _environment(template.parent).get_template(template.name).module


@cache
def _environment(folder: Path) -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        finalize=lambda value: visible(value) if type(value) is str else value,  # not markup
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
