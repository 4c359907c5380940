"""A table whose every order is committed."""

from tests.table.evening import Evening
from vabank.store import journal, recovery
from vabank.table import commands as c


def sql(database, statement):
    with database.writing() as connection:
        result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


class Stored(Evening):
    def __init__(self, database, table_id="t", *arguments, **settings):
        self.database, self.id, self.journal = database, table_id, None
        super().__init__(*arguments, **settings)
        journal.create(database, table_id, self.state)
        self.reopen()

    def reopen(self):
        restored = recovery.take_over(self.database, self.id)
        self.table, self.journal = restored.table, restored.journal
        return restored

    def write_of(self, person, command, order_id=""):
        order = c.Order(command, self.now, person, order_id)
        return self.journal.next_write(self.state, order, self.table.apply(order))

    def do(self, person, command, order_id=""):
        if self.journal is None:
            return super().do(person, command)
        assert journal.commit(self.database, [self.write_of(person, command, order_id)]) == [True]
        return None
