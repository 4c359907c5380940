"""Plays any betting game by the strength of its hand: a starting range first, then chances against price."""

from random import Random

from vabank.betting.game import Betting
from vabank.bots.simple.chances import best_throw, expected_share
from vabank.bots.simple.drawing import cards_to_keep, draws_left
from vabank.bots.simple.starting import starting_rank
from vabank.cards import without
from vabank.play.actions import Action, Call, Choose, Discard, RaiseTo
from vabank.play.events import Called, Posted, Raised, Returned, StreetBegan
from vabank.play.prompts import ChoosePrompt, DiscardPrompt, Prompt, WagerPrompt
from vabank.play.view import View

_BLUFFS = 0.12


def betting_move(game: Betting, view: View, prompt: Prompt, random: Random) -> Action:
    if isinstance(prompt, WagerPrompt):
        if view.street == game.streets[0].name:
            return _open(game, view, prompt, random)
        return _play_on(game, view, prompt, random)
    if isinstance(prompt, DiscardPrompt):
        if prompt.replaced:
            return Discard(without(prompt.cards, cards_to_keep(game, prompt.cards, draws_left(game, view))))
        return Discard(best_throw(game, view, random))
    if isinstance(prompt, ChoosePrompt) and "twice" in prompt.options:
        return Choose("twice")
    return prompt.default


def _open(game: Betting, view: View, prompt: WagerPrompt, random: Random) -> Action:
    """Plays the best part of all starting hands: a smaller one against more players and at a higher price."""
    own = view.seats[view.seat or 0]
    better = 1 - starting_rank(game, view.cards)
    bets = max(1, min(prompt.price, own.bet + own.stack) / view.unit)
    playable = min(0.8, 0.17 + 0.75 / len(_threats(view))) * bets**-0.6 * random.uniform(0.85, 1.15)
    short = own.bet + own.stack <= 10 * view.unit
    if prompt.raise_to and better < playable * (0.6 if bets == 1 else 0.22) * (1.4 if short else 1):
        return _raise(view, prompt, prompt.raise_to, random.uniform(0.6, 0.9))
    if not prompt.can_fold:
        return prompt.default
    price = _price(view, prompt)
    # A good price widens the range, but only so far while there is more to lose on later streets.
    bargain = (0.4 / price) ** 1.5
    if prompt.call < own.stack and price > 0.08:
        bargain = min(bargain, 2 if own.bet else 1.2)
    return Call() if better < playable * bargain else prompt.default


def _play_on(game: Betting, view: View, prompt: WagerPrompt, random: Random) -> Action:
    threats = _threats(view)
    share = expected_share(game, view, threats, random)
    fair = 1 / (len(threats) + 1)
    if prompt.raise_to:
        if share > fair + (1 - fair) * (0.5 if prompt.call else 0.25):
            return _raise(view, prompt, prompt.raise_to, random.uniform(0.5, 0.85))
        cheap = view.pot < view.seats[view.seat or 0].stack / 2
        if not prompt.call and len(threats) == 1 and cheap and random.random() < _BLUFFS:
            return _raise(view, prompt, prompt.raise_to, random.uniform(0.5, 0.7))
    return Call() if not prompt.call or share >= _price(view, prompt) else prompt.default


def _price(view: View, prompt: WagerPrompt) -> float:
    """The call, as a part of the pot that it could win."""
    reach = view.seats[view.seat or 0].paid + prompt.call
    return prompt.call / (sum([min(player.paid, reach) for player in view.seats]) + prompt.call)


def _threats(view: View) -> dict[int, float]:
    """Each opponent counts as the best of so many random hands: more, the more they have bet, and lately."""
    bold = [0.0] * len(view.seats)
    pot = price = 0
    for event in view.events:
        if isinstance(event, Raised):
            bold[event.seat] += 0.5 + 1.5 * min(1.5, (event.to - price) / max(1, pot))
            pot, price = pot + event.to, event.to
        elif isinstance(event, Called | Posted):
            pot += event.amount
        elif isinstance(event, Returned):
            pot -= event.amount
        elif isinstance(event, StreetBegan):
            bold, price = [0.5 * earlier for earlier in bold], 0
    return {
        seat: 1 + bold[seat] for seat, other in enumerate(view.seats) if seat != view.seat and not other.out
    }


def _raise(view: View, prompt: WagerPrompt, allowed: tuple[int, int], of_pot: float) -> Action:
    least, most = allowed
    step = max(1, view.unit // 2)
    # Whole-number arithmetic, since stacks may be larger than a float holds exactly.
    amount = (prompt.price + (prompt.pot_raise - prompt.price) * round(100 * of_pot) // 100) // step * step
    # A bet of most of the stack would leave too little to fold for.
    return RaiseTo(most if 3 * amount > 2 * most else max(least, amount))
