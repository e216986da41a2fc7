"""The parameters of a name in `engine` or `dropfiles`, as the releases' lists write them."""

import inspect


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
