"""`python -m vabank`."""

from vabank.cli import main

main()
