"""Players come, go and rebuy, and the ledger keeps the score."""

from vabank.table.formats.base import Format


class Cash(Format):
    name = "cash"
    rebuys = True
    standing = "chips"
    posts_missed_blinds = True


FORMAT = Cash()
