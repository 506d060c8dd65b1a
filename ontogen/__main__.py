"""`python -m ontogen` runs the command."""

from ontogen.cli.main import main

main(prog_name="ontogen")
