"""Reading the project's own source."""

import ast
import gc


def nodes_of(file):
    # Python 3.11.7 fails a parse if a finalizer parses too, as one that reports an error does.
    gc.disable()
    try:
        return ast.walk(ast.parse(file.read_text("utf-8")))
    finally:
        gc.enable()
