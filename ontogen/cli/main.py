"""The `ontogen` command. Each subcommand is the `command` of the module of its name."""

from __future__ import annotations

import io
import logging
import sys
from importlib import import_module
from typing import Any

import click

from ontogen.cli.terminal import printable
from ontogen.errors import OntogenError, SettingsError
from ontogen.version import __version__

COMMANDS = (
    *("demo", "build", "tree", "topics", "explain", "query", "evaluate", "report", "diff"),
    *("check", "export", "link", "publish", "tag"),
)
INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"ontogen.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OntogenError as error:
            _say(f"Error: {error}")
            sys.exit(2 if isinstance(error, SettingsError) else 1)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            sys.exit(INTERRUPTED)


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _say(f"Warning: {record.getMessage()}")


def _say(message: str) -> None:
    """A message can hold a file's name or content, which the terminal must not obey."""
    print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="ontogen")
def main() -> None:
    """Learn a SKOS/OWL ontology from documents, with evidence for every link.

    Start with `ontogen demo`, then `ontogen build FOLDER -o FILE.ttl`.
    """
    # Windows gives a redirected output a legacy code page, which lacks many characters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    logging.getLogger("ontogen").handlers = [_Warnings(logging.WARNING)]
