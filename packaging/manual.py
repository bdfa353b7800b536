"""Writes the man page in roff. Usage: manual.py TEMPLATE TABLES"""

import sys

from tables import Command, Flag, print_filled, read_tables

# Left alone, these would be set as typographer's marks, which no shell reads.
ESCAPES = str.maketrans(
    {"\\": r"\e", "-": r"\-", "'": r"\(aq", '"': r"\(dq", "`": r"\(ga", "^": r"\(ha", "~": r"\(ti"}
)


def escape(text: str) -> str:
    return (r"\&" if text.startswith(".") else "") + text.translate(ESCAPES)


def bold(text: str) -> str:
    return rf"\fB{escape(text)}\fR"


def flag_entry(flag: Flag) -> list[str]:
    heading = ", ".join(map(bold, flag.spellings))
    if flag.value:
        heading += rf" \fI{escape(flag.value)}\fR"
    text = escape(flag.help)
    if flag.choices:
        text += ": " + ", ".join(map(bold, flag.choices))
    return [".TP", heading, text]


def command_section(command: Command) -> list[str]:
    lines = [f'.SS "qedoku {command.name} [OPTIONS] {escape(command.operands)}"']
    lines.append("\n.PP\n".join(map(escape, command.description.split("\n"))))
    lines += [".PP", ".RS 2", ".EX", *map(escape, command.example.split("\n")), ".EE", ".RE"]
    for flag in command.flags:
        if not flag.is_shared:
            lines += flag_entry(flag)
    shared = [bold(f"--{flag.name}") for flag in command.flags if flag.is_shared]
    return [*lines, ".PP", f"Shared options: {', '.join(shared)}."]


def main(template: str, tables_path: str) -> None:
    tables = read_tables(tables_path)
    commands = tables.commands
    shared = {flag.name: flag for command in commands for flag in command.flags if flag.is_shared}
    print_filled(
        template,
        {
            "VERSION": [tables.version],
            "SUMMARIES": [f".TP 11\n.B {each.name}\n{escape(each.summary)}" for each in commands],
            "COMMANDS": [line for command in commands for line in command_section(command)],
            "SHARED": [line for name in sorted(shared) for line in flag_entry(shared[name])],
        },
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
