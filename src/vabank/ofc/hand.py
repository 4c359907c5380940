"""Plays a hand of open-face: a street's cards are dealt to all at once, and set in turn."""

from dataclasses import replace
from typing import Self

from vabank.cards import Cards, without
from vabank.ofc.safe import safe_layout
from vabank.ofc.scoring import owed, score_hand, settle
from vabank.ofc.terms import Setup
from vabank.play import events as e
from vabank.play.actions import Action, Arrange, Layout
from vabank.play.dealers import Dealer
from vabank.play.hand import Hand
from vabank.play.prompts import ArrangePrompt, Prompt, Row


class OpenFaceHand(Hand):
    def __init__(self, setup: Setup, dealer: Dealer) -> None:
        game = self.game = setup.game
        super().__init__(e.Started(game.id, setup.stacks, unit=setup.point or 1))
        self._setup = setup
        self._stub = tuple(dealer.shuffle(game.deck))
        self._turns = list(game.turns)
        """Those still to come."""
        self._rows: list[Layout] = [((),) * len(game.rows)] * self.players
        self._face_up: Cards = ()
        self._thrown: list[Cards] = [()] * self.players
        self._waiting: list[tuple[int, Cards, int]] = []
        """Who has yet to be asked on this street, with their cards and how many of them to set."""
        self.events.append(
            e.RowsLaid(
                rows=tuple(Row(row.name, row.size) for row in game.rows),
                for_points=not setup.point,
                fantasyland=setup.fantasyland,
                streak=setup.streak,
                middle_stay=game.fantasyland.middle_stay,
                new_entries=setup.new_entries,
            )
        )
        self._advance()

    def copy(self) -> Self:
        twin = super().copy()
        twin._turns, twin._waiting = self._turns.copy(), self._waiting.copy()
        twin._rows, twin._thrown = self._rows.copy(), self._thrown.copy()
        return twin

    def prompts(self) -> dict[int, Prompt]:
        """The safe layout is nearly all the work of a turn, so it is found only when it is asked for."""
        for seat, prompt in self._prompts.items():
            if isinstance(prompt, ArrangePrompt) and not prompt.safe:
                self._prompts[seat] = self._with_safe_layout(seat, prompt)
        return super().prompts()

    def coming_prompt(self, seat: int) -> ArrangePrompt | None:
        prompts = (self._prompt(*waiting) for waiting in self._waiting if waiting[0] == seat)
        return next((self._with_safe_layout(seat, prompt) for prompt in prompts), None)

    def _play(self, seat: int, action: Action) -> None:
        prompt = self._prompts.pop(seat)
        assert isinstance(prompt, ArrangePrompt)
        assert isinstance(action, Arrange)
        before = self._rows[seat]
        gained = tuple(tuple(without(new, old)) for new, old in zip(action.layout, before, strict=True))
        placed = tuple(card for row in gained for card in row)
        self._rows[seat] = tuple(old + new for old, new in zip(before, gained, strict=True))
        face_down = bool(self._setup.fantasyland[seat])
        self.events.append(e.Placed(seat, gained, face_down))
        if not face_down:
            self._face_up += placed
        if thrown := tuple(without(prompt.cards, placed)):
            self._thrown[seat] += thrown
            self.events.append(e.Discarded(seat, thrown, replaced=False))
        self._advance()

    def _advance(self) -> None:
        fantasyland = self._setup.fantasyland
        while not (self._prompts or self._waiting):
            if not self._turns:
                self._score()
                return
            self._deal()
        if self._waiting and all(fantasyland[seat] for seat in self._prompts):
            self._ask(*self._waiting.pop(0))

    def _deal(self) -> None:
        first = len(self._turns) == len(self.game.turns)
        turn = self._turns.pop(0)
        if all(self._setup.fantasyland):
            self._turns = []
        self.events.append(e.StreetBegan(turn.street))
        for seat, at_once in enumerate(self._setup.fantasyland):
            if not at_once:
                self._waiting.append((seat, self._give(seat, turn.deal), turn.place))
            elif first:
                self._ask(seat, self._give(seat, at_once), self.game.set_cards)

    def _give(self, seat: int, count: int) -> Cards:
        cards, self._stub = self._stub[:count], self._stub[count:]
        self.events.append(e.Dealt(seat, cards))
        return cards

    def _ask(self, seat: int, cards: Cards, place: int) -> None:
        self._prompts = dict(sorted({**self._prompts, seat: self._prompt(seat, cards, place)}.items()))

    def _prompt(self, seat: int, cards: Cards, place: int) -> ArrangePrompt:
        held = zip(self.game.rows, self._rows[seat], strict=True)
        return ArrangePrompt(cards, place, tuple(Row(row.name, row.size, own) for row, own in held), safe=())

    def _with_safe_layout(self, seat: int, prompt: ArrangePrompt) -> ArrangePrompt:
        # It goes to the player, so it is made only from what they have seen.
        unseen = tuple(without(self.game.deck, self._face_up + self._thrown[seat] + prompt.cards))
        safe = safe_layout(self.game, self._rows[seat], prompt.cards, prompt.place, unseen)
        return replace(prompt, safe=safe)

    def _score(self) -> None:
        setup = self._setup
        scores = [score_hand(self.game, rows) for rows in self._rows]
        self.events.append(e.StreetBegan("scoring"))
        self.events += [
            e.RowsShown(seat, rows) for seat, rows in enumerate(self._rows) if setup.fantasyland[seat]
        ]
        next_cards, next_streak = [], []
        for seat, score in enumerate(scores):
            inside, streak = setup.fantasyland[seat], setup.streak[seat]
            cards = owed(self.game, score, inside, streak, setup.new_entries)
            next_cards.append(cards)
            next_streak.append(streak + 1 if inside and cards else 0)
            stays = score.stays and bool(inside)
            self.events.append(e.Scored(seat, score.rows, score.fouled, score.royalties, cards, stays))
        net = [0] * self.players
        for pair in settle(self.game, scores, setup.stacks, setup.point):
            assert pair.against is not None
            self.events.append(pair)
            gain = pair.chips if setup.point else pair.points
            net[pair.seat] += gain
            net[pair.against] -= gain
        self._finish(e.Result(tuple(net), fantasyland=tuple(next_cards), streak=tuple(next_streak)))
