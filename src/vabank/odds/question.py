"""Reads and checks the cards that odds are asked for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from vabank.betting.game import Betting
from vabank.cards import UNKNOWN, Cards, CardsLike, check_from_deck, parse_cards
from vabank.errors import Impossible, Malformed
from vabank.games import Game, find_game
from vabank.odds.range_terms import ANY_HAND, shortened
from vabank.odds.ranges import Range, by_cells, is_russian_range, lists_hands, looks_like_range, parse_range
from vabank.paigow.game import PaiGow
from vabank.play.checks import check_hands

_CARD = "(?:10|[2-9TJQKAТКДВА])[cdhs♣♦♥♠бчп]"
_A_CARD_AT_AN_END = re.compile(f"^{_CARD}|{_CARD}$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Question:
    game: Betting | PaiGow
    hands: list[Cards]
    """The known cards of each."""
    ranges: list[Range]
    """Empty for a player who has none."""
    board: Cards
    dead: Cards
    own: int
    """How many cards each has at the showdown."""
    shared: int


def read_question(
    game: str | Game, hands: Iterable[CardsLike], board: CardsLike, dead: CardsLike
) -> Question:
    found = find_game(game)
    if not isinstance(found, Betting | PaiGow):
        raise Impossible(f"{found.id} is set in rows and has no pot to share", "no-odds", game=found.id)
    typed = check_hands(hands)
    if len(typed) not in found.seats:
        least, most = found.seats[0], found.seats[-1]
        hint = ": write random for an unknown opponent" if len(typed) == 1 else ""
        message = f"odds in {found.id} are for {least} to {most} hands, not {len(typed)}{hint}"
        raise Impossible(message, "hand-count", least=least, most=most)
    read = [_read_hand(found, hand, number) for number, hand in enumerate(typed, 1)]
    own, on_board, out = [_known(cards) for cards, _ in read], parse_cards(board), _known(parse_cards(dead))
    seen = [card for cards in (*own, _known(on_board), out) for card in cards]
    check_from_deck(seen, found.deck)
    sizes = _sizes(found, own, on_board, out)
    live = set(found.deck).difference(seen)
    ranges = [_still_possible(hands, live, number) for number, (_, hands) in enumerate(read, 1)]
    return Question(found, own, ranges, _known(on_board), out, *sizes)


def grid_of(game: str | Game, hand: str) -> dict[str, float]:
    """The weights of the hands that a player's range or cards allow, as `by_cells` gives them."""
    found = find_game(game)
    if not (isinstance(found, Betting) and found.own_cards == 2):
        raise Malformed(f"{found.id} has no ranges: they are for two-card hands", "no-ranges", hand=1)
    cards, hands = _read_hand(found, hand, 1)
    check_from_deck(known := _known(cards), found.deck)
    hands = hands or {pair: 1.0 for pair in parse_range("any") if {*known} <= {*pair} or {*pair} <= {*known}}
    return by_cells({pair: weight for pair, weight in hands.items() if pair[1] in found.deck})


def _known(cards: Cards) -> Cards:
    return tuple([card for card in cards if card != UNKNOWN])


def _read_hand(game: Betting | PaiGow, hand: CardsLike, number: int) -> tuple[Cards, Range]:
    """Its cards, or else its range."""
    text, takes_ranges = hand if isinstance(hand, str) else "", game.own_cards == 2
    if text.strip().lower() in ANY_HAND:
        return (), {}
    try:
        cards = parse_cards(hand)
    except Malformed as error:
        if takes_ranges and text and (looks_like_range(text) or not _may_be_a_typo(text, error)):
            return (), parse_range(text, game.deck)
        if looks_like_range(text):
            message = (
                f"hand {number} ({shortened(text)}) needs a suit for each card: ranges are for two-card hands"
            )
            raise Malformed(message, "no-ranges", hand=number) from None
        raise
    if takes_ranges and (is_russian_range(text) or lists_hands(text)):
        return (), parse_range(text, game.deck)
    if len(cards) <= game.dealt_cards:
        return cards, {}
    listed = [part for part in text.replace(";", ",").split(",") if part.strip()]
    if takes_ranges and len(listed) * 2 == len(cards):
        return (), parse_range(",".join("".join(parse_cards(part)) for part in listed))
    message = (
        f"{game.id} deals {game.dealt_cards} cards, but hand {number} ({''.join(cards)}) has {len(cards)}"
    )
    raise Impossible(message, "too-many-cards", hand=number, most=game.dealt_cards)


def _may_be_a_typo(text: str, error: Malformed) -> bool:
    """In one player's cards: `AhK` is such a text, and `15` or `broadway` is not."""
    return error.code == "ambiguous-card" or (len(text) <= 8 and bool(_A_CARD_AT_AN_END.search(text.strip())))


def _sizes(game: Betting | PaiGow, hands: list[Cards], board: Cards, dead: Cards) -> tuple[int, int]:
    own, shared, cards = game.own_cards, game.board_cards, len(game.deck) - len(dead)
    can_run_out = game.family == "stud" and own * game.seats[-1] > len(game.deck)
    if can_run_out and max(map(len, hands)) < own and (len(board) == 1 or own * len(hands) > cards):
        # A full stud table runs out of cards, and shares the last one.
        own, shared = own - 1, 1
    if len(board) > shared:
        message = f"{game.id} has {shared or 'no'} shared cards, not {len(board)}"
        raise Impossible(message, "board-size", most=shared)
    if (needed := sum(max(own, len(hand)) for hand in hands) + shared) > cards:
        message = f"this deal needs {needed} cards, and the deck has {cards} that are not dead"
        raise Impossible(message, "deck-short", needed=needed, left=cards)
    return own, shared


def _still_possible(hands: Range, live: set[str], number: int) -> Range:
    possible = {hand: weight for hand, weight in hands.items() if live.issuperset(hand)}
    if hands and not possible:
        message = f"no hand of range {number} can be dealt: its cards are taken, or not in this game's deck"
        raise Impossible(message, "empty-range", hand=number)
    return possible
