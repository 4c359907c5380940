"""Hand histories in other programs' formats."""
