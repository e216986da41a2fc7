"""What a script can type, and the keys of what it gets back."""

import json

import click

from door.cli.commands import dicehall

# Each is run on release 1.0.0's sample, in a folder that has a door32.sys, with this as its input.
JSON_COMMANDS = {
    "dropfile door32.sys --json": "",
    "odds --json": "",
    "replay": '{"game": "chuck", "faces": "434", "moves": ["bet 5 4"]}\n'
    '{"game": "yahtsee", "faces": "12345", "moves": ["quit"]}\n'
    '{"game": "dice21", "faces": "61", "moves": []}\n'
    '{"game": "dice21", "faces": "616", "moves": ["bet 5", "liar"]}\n',
    "advise": '{"game": "dice21", "faces": "616", "moves": ["bet 5"]}\n'
    '{"game": "yahtsee", "faces": "12346", "moves": []}\n{"game": "chess"}\n',
    "sysop players --json": "",
    "sysop rounds": "",
    "sysop rounds --player Pip": "",
}


def usage(command=dicehall, path="dicehall"):
    """By command: its arguments in order, and its flags. Each says whether it must be given."""
    context = click.Context(command)
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    options = [each for each in command.params if isinstance(each, click.Option)]
    found = {
        path: {
            "arguments": [each.required for each in arguments],
            "flags": {
                flag + ("" if each.is_flag else "="): each.required
                for each in options
                for flag in each.opts
            },
        }
    }
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        found |= usage(command.get_command(context, name), f"{path} {name}")
    return found


def documents(output):
    """One JSON document, or one a line."""
    try:
        return [json.loads(output)]
    except ValueError:
        return [json.loads(line) for line in output.splitlines()]
