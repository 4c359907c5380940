"""Plants blunders in every game, and counts those that are found: `python -m benchmarks.review.blunders`.

The nuts, and a hand with no outs, are the best and the worst of many hands checked to the last round.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import product

import vabank
from benchmarks.review.hands import as_own, deal
from vabank import Action, Arrange, Call, Fold, Hand, RaiseTo, bots
from vabank.betting.game import Betting
from vabank.games.betting import BETTING_GAMES
from vabank.games.ofc import OPEN_FACE_GAMES
from vabank.history.own_hand import OwnHand
from vabank.ofc.game import OpenFace
from vabank.play.prompts import ArrangePrompt, WagerPrompt
from vabank.review.hand import review_hand


def facing_a_last_bet(game: Betting, players: int, seed: int) -> tuple[Hand, int]:
    hand, bot, bet = deal(game.id, players, seed), bots.make_bot("easy", seed=seed), False
    while True:
        seat, prompt = next(iter(hand.prompts().items()))
        if bet:
            return hand, seat
        if not isinstance(prompt, WagerPrompt):
            hand.act(seat, bot.act(hand.view(seat), prompt))
        elif prompt.raise_to and hand.view().street == game.streets[-1].name:
            least, most = prompt.raise_to
            hand.act(seat, RaiseTo(max(least, min(most, prompt.pot_raise * (1 + seed % 3) // 3))))
            bet = True
        else:
            hand.act(seat, Call())


def finished(hand: Hand, seat: int, blunder: Action) -> OwnHand:
    hand.act(seat, blunder)
    while prompts := hand.prompts():
        other, prompt = next(iter(prompts.items()))
        hand.act(other, prompt.default)
    return as_own(hand, seat)


def betting_blunders(game: Betting, players: int, deals: int) -> Iterator[tuple[str, OwnHand]]:
    def share(spot: tuple[Hand, int]) -> float:
        view = spot[0].view(spot[1])
        hands = [view.cards, *(one.up for at, one in enumerate(view.seats) if at != view.seat)]
        return vabank.equity(game, hands, view.board, trials=500, seed=0, threads=1).shares[0]

    worst, *_, best = sorted((facing_a_last_bet(game, players, seed) for seed in range(deals)), key=share)
    yield "folds the nuts", finished(*best, Fold())
    yield "calls with no outs", finished(*worst, Call())


def needless_fouls(game: OpenFace, hands: int) -> Iterator[tuple[str, OwnHand]]:
    """On the last turn, where the middle bot would not have fouled."""
    for seed in range(hands):
        hand, bot, seat = deal(game.id, 2, seed), bots.make_bot("middle", seed=seed), seed % 2
        while prompts := hand.prompts():
            asked, prompt = next(iter(prompts.items()))
            view, action = hand.view(asked), bot.act(hand.view(asked), prompt)
            assert isinstance(prompt, ArrangePrompt)
            assert isinstance(action, Arrange)
            if asked == seat and sum(map(len, action.layout)) == game.set_cards:
                others = vabank.advise_ofc(game, [row.cards for row in prompt.rows], prompt.cards, trials=10)
                if others[-1].foul == 1 and not vabank.preview(view, prompt, action.layout).foul:
                    yield "fouls", finished(hand, seat, Arrange(others[-1].rows))
                break
            hand.act(asked, action)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=300)
    deals, counts = parser.parse_args().deals, {"found": 0, "free": 0, "missed": 0}
    planted = [
        one for game, seats in product(BETTING_GAMES, (2, 3)) for one in betting_blunders(game, seats, deals)
    ]
    for what, hand in planted + [
        one for game in OPEN_FACE_GAMES for one in needless_fouls(game, deals // 10)
    ]:
        grade = review_hand(hand)[-1]
        # Against a finished hand that scoops either way, a foul costs nothing.
        how = (
            "found"
            if grade.verdict == "mistake"
            else "free"
            if what == "fouls" and not grade.cost
            else "missed"
        )
        counts[how] += 1
        if how != "found":
            print(f"{how}: {what} in {hand.events[0]}: {grade}")
    print(counts)
    sys.exit(bool(counts["missed"]))


if __name__ == "__main__":
    main()
