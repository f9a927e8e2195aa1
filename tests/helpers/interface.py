"""The public interface as lines of text. Run this file to print it."""

import inspect
import json
import subprocess
import sys

import boggle
from boggle._cli.commands import boggle as command_group

OPERATORS = [
    "__await__",
    "__bool__",
    "__contains__",
    "__enter__",
    "__iter__",
    "__len__",
    "__or__",
    "__ror__",
    "__sub__",
    "__rsub__",
]
JSON_COMMANDS = [
    "play abcd",
    "solve abcd",
    "check ca/tx cat",
    "roll",
    "score",
    "generate",
    "optimize --target 1",
    "define cat",
    "languages",
    "stats",
    "tally abcd",
]


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature(bare))


def python_lines():
    for name in sorted(name for name in vars(boggle) if name[0] != "_"):
        value = getattr(boggle, name)
        if value is boggle.Verdict:
            yield from (f"Verdict.{member.name} = {member.value}" for member in value)
        elif isinstance(value, type) and issubclass(value, Exception):
            yield f"{name}: {', '.join(base.__name__ for base in value.__bases__)}"
        elif isinstance(value, type):
            yield name + (signature(value) if value.__text_signature__ else "")
            for member in sorted(
                each for each in vars(value) if each[0] != "_" or each in OPERATORS
            ):
                is_method = callable(getattr(value, member)) and member not in OPERATORS
                yield f"{name}.{member}{signature(getattr(value, member)) if is_method else ''}"
        else:
            yield name + (signature(value) if callable(value) else "")


def command_lines():
    for name, command in command_group.commands.items():
        for parameter in command.params:
            default = parameter.default if isinstance(parameter.default, int | str) else None
            flags = "/".join(parameter.opts + parameter.secondary_opts)
            yield f"boggle {name} {flags}" + (f" = {default}" if default else "")
    for arguments in JSON_COMMANDS:
        command = [sys.executable, "-m", "boggle", *arguments.split(), "--json"]
        typed = b"ann: cab" if arguments.startswith("tally") else b"abcd"
        printed = subprocess.run(command, input=typed, capture_output=True).stdout
        fields = json.loads(printed.splitlines()[0])
        keys = [
            *fields,
            *(f"guesses.{key}" for guess in fields.get("guesses", []) for key in guess),
        ]
        yield f"boggle {arguments.split()[0]} --json: {' '.join(keys)}"


if __name__ == "__main__":
    print(*python_lines(), *command_lines(), sep="\n")
