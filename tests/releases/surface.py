"""The names that scripts may use in `engine` and `dropfiles`, one a line, with their parameters."""

import ast
import inspect
import pkgutil
from importlib import import_module

PACKAGES = ("engine", "dropfiles")


def parameters(thing):
    """Of a function or a class, each with its default; None for anything else."""
    if not (inspect.isroutine(thing) or inspect.isclass(thing)):
        return None
    try:
        found = inspect.signature(thing).parameters.values()
    except (ValueError, NameError):  # some in C do not say, nor a Struct with a type not imported
        return None
    return [_written(each) for each in found]


def _written(parameter):
    mark = "keyword " if parameter.kind is parameter.KEYWORD_ONLY else ""
    return mark + str(parameter.replace(annotation=parameter.empty))


def _defined_in(module):
    """Not what it merely imports, unless it lists that in `__all__`."""
    yield from getattr(module, "__all__", ())
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
            assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
            yield from assigned & vars(module).keys()


def _public(names):
    return sorted({name for name in names if not name.startswith("_")})


def _line(module, name, thing):
    found = parameters(thing)
    return f"{module.__name__}:{name}" + ("" if found is None else f"({', '.join(found)})")


def _lines(module):
    yield module.__name__
    for name in _public(_defined_in(module)):
        thing = getattr(module, name)
        yield _line(module, name, thing)
        if inspect.isclass(thing) and thing.__module__ == module.__name__:
            for member in _public(vars(thing)):
                yield _line(module, f"{name}.{member}", getattr(thing, member))


def public_names():
    for package in map(import_module, PACKAGES):
        inside = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        for module in (package, *(import_module(each.name) for each in inside)):
            yield from _lines(module)
