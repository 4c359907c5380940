"""For each shape of prompt, actions that it offers and actions that it must refuse."""

from vabank import Arrange, BringIn, Call, Choose, Discard, Fold, IllegalAction, Muck, RaiseTo, Show
from vabank.cards import DECK


def offered(prompt, random):
    """The first keeps the player in the hand. The rest are the ends of each range, and a point within."""
    match prompt.kind:
        case "wager":
            actions = [BringIn() if prompt.bring_in else Call(), prompt.default]
            return actions + [RaiseTo(amount) for amount in _span(prompt.raise_to, random)]
        case "discard":
            counts = _span((prompt.least, prompt.most), random)
            return [*(Discard(random.sample(prompt.cards, count)) for count in counts), prompt.default]
        case "arrange":
            return [prompt.default, *_unless_foul(prompt, any_layout(prompt, random))]
        case "show":
            return [prompt.default, Muck(), Show(), Show(random.sample(prompt.cards, 1))]
        case "choose":
            options = [*reversed(prompt.options), *_span(prompt.between, random)]
            return [*map(Choose, options), prompt.default]
    raise AssertionError(f"no such shape: {prompt.kind}")


def refused(prompt):
    shapes = {
        "wager": Call(),
        "discard": Discard(),
        "arrange": Arrange("As"),
        "show": Muck(),
        "choose": Choose(1),
    }
    actions = ["fold", *(action for kind, action in shapes.items() if kind != prompt.kind)]
    foreign = next((card for card in DECK if card not in getattr(prompt, "cards", ())), None)
    match prompt.kind:
        case "wager":
            least, most = prompt.raise_to or (prompt.price + 2, prompt.pot_raise)
            actions += [RaiseTo(least - 1), RaiseTo(most + 1), RaiseTo(least + 0.5), RaiseTo(-least)]
            actions += [Fold()] * (not prompt.can_fold) + [BringIn()] * (not prompt.bring_in)
        case "discard":
            actions += [Discard(foreign), Discard(prompt.cards[:1] * 2)]
            actions += [Discard(), Discard(prompt.cards)] * (not prompt.replaced)
        case "arrange":
            earlier = [row.cards for row in prompt.rows]
            strange = [[foreign if card in prompt.cards else card for card in row] for row in prompt.safe]
            actions += [Arrange(earlier), Arrange(prompt.safe[1:]), Arrange(strange)]
        case "show":
            actions += [Show(foreign), Show(prompt.cards[:1] * 2)]
        case "choose":
            least, most = prompt.between or (0, 0)
            actions += [Choose("neither"), Choose(least - 1), Choose(most + 1)]
    return actions


def renamed(action, swap):
    """The same action in a deal with some cards swapped."""
    if isinstance(action, Discard | Show):
        return type(action)([swap.get(card, card) for card in action.cards])
    if isinstance(action, Arrange):
        return Arrange([[swap.get(card, card) for card in row] for row in action.layout])
    return action


def _span(ends, random):
    return list(dict.fromkeys((random.randint(*ends), *ends))) if ends else []


def _unless_foul(prompt, action):
    """Against the house a layout may not foul."""
    try:
        prompt.check(action)
    except IllegalAction as error:
        if error.code == "front-outranks":
            return []
    return [action]


def any_layout(prompt, random):
    rows = [list(row.cards) for row in prompt.rows]
    room = [number for number, row in enumerate(prompt.rows) for _ in range(row.size - len(row.cards))]
    cards = random.sample(prompt.cards, prompt.place)
    for card, number in zip(cards, random.sample(room, prompt.place), strict=True):
        rows[number].append(card)
    return Arrange(rows)
