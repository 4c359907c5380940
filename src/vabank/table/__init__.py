"""What outlives a hand: seats, the button, levels, mixes, Fantasyland and the ledger.

Nothing here reads a clock or draws a random number. Time and shuffle keys arrive with the commands, so the
same commands always give the same table.
"""
