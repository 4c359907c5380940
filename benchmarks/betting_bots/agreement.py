"""How often a bot moves as a recorded player did: `python -m benchmarks.betting_bots.agreement FILE.phhs`."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import vabank
from benchmarks.betting_bots.players import new_bot
from vabank import Action, Call, Fold, Prompt, RaiseTo, View
from vabank.bots.betting_history import history_of
from vabank.play.events import Called, Dealt, Event, Folded, Raised


@dataclass(frozen=True)
class Spot:
    view: View
    prompt: Prompt
    taken: Action

    @property
    def habit(self) -> str | None:
        """The habit that this spot tests, if any."""
        history, seat = history_of(self.view), self.view.seat or 0
        stage = history.stages[-1]
        if len(history.stages) == 1:
            is_first_in = all(wager.kind == "fold" for wager in stage.wagers)
            return "open-limps" if is_first_in and not self.view.seats[seat].bet else None
        raiser = history.stages[0].raiser
        if len(history.stages) > 2 or stage.raises or raiser is None or raiser not in history.now.live:
            return None
        return "bets as the raiser" if raiser == seat else "leads into the raiser" if raiser > seat else None


def spots_of(events: list[Event], seat: int) -> Iterator[Spot]:
    """The hand is dealt again, so that each decision has its prompt."""
    start = View.of(events[:1], None)
    deck = [card for event in events if isinstance(event, Dealt) for card in event.down]
    stacks = [one.stack for one in start.seats]
    hand = vabank.deal(
        start.game, stacks=stacks, big_blind=start.unit, deck=[*deck, *View.of(events, None).board]
    )
    for event in events:
        if isinstance(event, Called | Raised | Folded):
            action = (
                RaiseTo(event.to)
                if isinstance(event, Raised)
                else Call()
                if isinstance(event, Called)
                else Fold()
            )
            if event.seat == seat:
                yield Spot(hand.view(seat), hand.prompts()[seat], action)
            hand.act(event.seat, action)


def kappa(pairs: Sequence[tuple[str, str]]) -> float:
    """Cohen's: the agreement beyond what chance would give."""
    ours, theirs = (Counter(side) for side in zip(*pairs, strict=True))
    chance = sum(ours[kind] * theirs[kind] for kind in ours) / len(pairs) ** 2
    return (sum(one == other for one, other in pairs) / len(pairs) - chance) / (1 - chance)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="hands of hold'em in which every card is known")
    parser.add_argument("--player", default="Pluribus")
    parser.add_argument("--bot", default="strong", help="a level, or one of the first release: 0.1.0:strong")
    parser.add_argument("--hands", type=int, nargs=2, default=(0, None), metavar=("FROM", "TO"))
    asked = parser.parse_args()
    bot, hands = new_bot(asked.bot, 1), list(vabank.replay(asked.file.read_bytes()))[slice(*asked.hands)]
    spots = [spot for hand in hands for spot in spots_of(hand.events, hand.players.index(asked.player))]
    moves = [(spot, (bot.act(spot.view, spot.prompt).kind, spot.taken.kind)) for spot in spots]
    for name, before in ("Before the flop", True), ("After it", False):
        pairs = [pair for spot, pair in moves if before == (not spot.view.board)]
        print(f"{name}: kappa {kappa(pairs):.3f} in {len(pairs):,} moves")
    for habit, kind in (
        ("open-limps", "call"),
        ("leads into the raiser", "raise"),
        ("bets as the raiser", "raise"),
    ):
        pairs = [pair for spot, pair in moves if spot.habit == habit]
        ours, theirs = (side.count(kind) / len(side) for side in zip(*pairs, strict=True))
        print(f"{habit}: {ours:.1%} of {len(pairs):,}; {asked.player} {theirs:.1%}")


if __name__ == "__main__":
    main()
