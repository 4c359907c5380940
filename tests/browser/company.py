"""A table where one person has the page, and everybody else plays over a socket."""

from contextlib import ExitStack

from tests.browser.visitor import ARMED
from tests.extras import catch_up, stay_in
from tests.room import Guest, wait_for

NAMES = [
    "Константин Жемчужный",
    "WWWWWWWWWWWWWWWWWWWW",
    "Шушаника Щедрина-Юм",
    "Wolfgang Amadeus M.",
    "Ю",
    "MAXIMILIAN WOMBWELL",
    "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ",
    "Евдокия",
    "Anna-Maria O'Connor",
    "Dee",
]


class Company(ExitStack):
    def __init__(self, visitor, game, players, names=NAMES, **settings):
        super().__init__()
        names = names[:players]
        host = visitor.as_guest()
        self.id = host.open_table(game, host=names[0], seats=players, **settings)
        self.own = self.enter_context(host.join(self.id))
        self.rivals = [
            self.enter_context(Guest(visitor.room).join(self.id)).do("sit", name=name) for name in names[1:]
        ]
        self.page = visitor.go(f"/t/{self.id}").page
        self.page.locator(".table-screen").wait_for()

    def shown(self):
        """Waits until the page has come to my turn, or to the end of the game."""
        asked = self.own.asked
        mark = f"[data-asked='{asked['id']}']{ARMED}" if asked else ".table-screen[data-stage=over]"
        self.page.locator(mark).wait_for()

    def until_my_turn(self, policy=stay_in):
        """Returns my prompt, or None once the game is over."""

        def step():
            catch_up(self.own)
            awaited = {turn["player"] for turn in self.own.turns}
            for rival in self.rivals:
                if rival.me["player"] in awaited and catch_up(rival).asked:
                    answer(rival, policy)
                    return False
            return self.own.asked or self.own.table["stage"] == "over"

        wait_for(step, "my turn")
        return self.own.asked and self.own.asked["prompt"]


def answer(socket, policy=stay_in):
    socket.do("act", prompt=socket.asked["id"], action=policy(socket))


def build_the_pot(socket):
    """Stays in, and fills the table: with a bet when nobody has made one, and in open-face with fouls."""
    prompt = socket.asked["prompt"]
    if len(prompt.get("rows", ())) == 3 and socket.me["player"] % 2:
        return {"kind": "arrange", "layout": _high_cards_on_top(prompt)}
    if prompt.get("raise_to") and not prompt["price"]:
        return {"kind": "raise", "amount": prompt["raise_to"][0]}
    return stay_in(socket)


def _high_cards_on_top(prompt):
    layout = [list(row["cards"]) for row in prompt["rows"]]
    for card in prompt["cards"][: prompt["place"]]:
        with_room = [
            cards for cards, row in zip(layout, prompt["rows"], strict=True) if len(cards) < row["size"]
        ]
        with_room[0 if card[0] in "QKA" else -1].append(card)
    return layout
