"""The `vabank` command, with one more format."""

from vabank.table.formats import FORMATS, Format


class Duel(Format):
    name = "duel"
    knockout = True
    families = ("stud",)


FORMATS["duel"] = Duel()

if __name__ == "__main__":
    from vabank.cli import main

    main()
