"""Hands written as a line of moves."""

import vabank
from vabank import BringIn, Call, Discard, Fold, RaiseTo


def start(game, stacks, moves="", **terms):
    """Blinds are 5 and 10; in stud the ante is 1, the bring-in 3 and the small bet 10."""
    stud = vabank.GAMES[game].family == "stud"
    usual = {"small_bet": 10, "bring_in": 3, "ante": 1} if stud else {"big_blind": 10}
    usual |= {} if "deck" in terms else {"seed": 1}
    return play(vabank.deal(game, stacks=stacks, **usual | terms), moves)


def play(hand, moves):
    """`f` folds, `c` calls or checks, `b` brings in, a number raises to it, `-AsKd` throws, `-` is pat."""
    for move in moves.split():
        if move.startswith("-"):
            action = Discard(move[1:])
        else:
            action = (
                RaiseTo(int(move)) if move.isdigit() else {"f": Fold(), "c": Call(), "b": BringIn()}[move]
            )
        hand.act(next(iter(hand.prompts())), action)
    return hand


def asked(hand):
    """The seat, the call and the raise of the one wager that is awaited."""
    ((seat, prompt),) = hand.prompts().items()
    return seat, prompt.call, prompt.raise_to


def call_down(hand, until=None):
    while prompts := hand.prompts():
        seat, prompt = next(iter(prompts.items()))
        if until in (prompt.kind, hand.view().street):
            break
        hand.act(seat, Call() if prompt.kind == "wager" else prompt.default)
    return hand


def told(hand, kind):
    return [event for event in hand.events if event.kind == kind]


def posts(hand):
    return [(event.seat, event.what, event.amount) for event in told(hand, "posted")]


def stud_deck(*hands):
    """Each player's cards, three and then one at a time, as a deck."""
    cards = [vabank.parse_cards(hand) for hand in hands]
    later = [own[at] for at in range(3, 7) for own in cards if at < len(own)]
    return [*(card for own in cards for card in own[:3]), *later]
