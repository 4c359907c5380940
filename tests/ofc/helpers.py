import vabank
from vabank.cards import DECK, without
from vabank.play.actions import parse_layout

PLAIN = "2c3d6h / 4d4h7c9dJc / TcTdAhKs6c"
QUEENS = "QsQd5c / QhQc5d3s2h / 8c8d8hJs3c"


def scripted(game, layouts, **terms):
    """Deals each seat the cards of its layout, from the top down, and spare ones to throw."""
    rules, rows = vabank.GAMES[game], [parse_layout(layout) for layout in layouts]
    wanted = [[card for row in layout for card in row] for layout in rows]
    spare, deck = without(DECK, [card for cards in wanted for card in cards]), []
    for number, turn in enumerate(rules.turns):
        for cards, at_once in zip(wanted, terms.get("fantasyland") or [0] * len(rows), strict=True):
            deal, place = (turn.deal, turn.place) if not at_once else (0, 0) if number else (at_once, 13)
            deck += [cards.pop(0) for _ in range(place)] + [spare.pop() for _ in range(deal - place)]
    if "stacks" not in terms:
        terms["players"] = len(rows)
    return vabank.deal(game, deck=deck, **terms)


def move(hand, seat, layout):
    prompt = hand.prompts()[seat]
    count, rows = sum(len(row.cards) for row in prompt.rows) + prompt.place, []
    for row in parse_layout(layout):
        rows.append(row[:count])
        count -= len(rows[-1])
    hand.act(seat, vabank.Arrange(rows))


def play(game, layouts, **terms):
    hand = scripted(game, layouts, **terms)
    while prompts := hand.prompts():
        seat = min(prompts)
        move(hand, seat, layouts[seat])
    return hand
