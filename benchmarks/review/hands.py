"""Deals hands, and gives them as the review takes them."""

from datetime import UTC, datetime
from typing import Any

import vabank
from vabank.history.night import Seated, SeenHand
from vabank.history.night_replay import rerun
from vabank.history.own_hand import OwnHand, own_hand


def deal(game: str, players: int, seed: int) -> vabank.Hand:
    terms = _terms(game)
    chips: dict[str, Any] = {"stacks": [1000] * players} if terms else {"players": players}
    return vabank.deal(game, seed=8_000_000 + seed, **chips, **terms)


def as_own(hand: vabank.Hand, seat: int) -> OwnHand:
    view = hand.view(seat)
    seats = tuple(Seated(player=at, name=str(at), chair=at) for at in range(hand.players))
    now, terms = datetime.now(UTC), _terms(view.game)
    seen = SeenHand(number=1, ended_at=now, seats=seats, seat=seat, terms=terms, events=view.events)
    return own_hand(rerun("", seen), seat)


def _terms(game: str) -> dict[str, Any]:
    family = vabank.GAMES[game].family
    return {} if family == "ofc" else {"small_bet" if family == "stud" else "big_blind": 10}
