"""Judges a match by the rules, from the seats and each hand's events. It uses none of the table's logic."""

from collections import Counter
from copy import copy

from vabank.games import find_game
from vabank.games.mixes import MIXES
from vabank.play.events import Posted, Result, RowsLaid
from vabank.table import commands as c
from vabank.table import ledger

RING = 10


def clockwise(start, end):
    """The chairs passed on the way from one to another."""
    return [(start + step) % RING for step in range(1, (end - start) % RING or RING)]


class Before:
    """What the referee needs of the table as it was before an order."""

    def __init__(self, state):
        self.players = [copy(player) for player in state.players]
        self.settings, self.hand, self.stage = state.settings, state.hand, state.stage
        self.hands_played, self.now, self.paused = state.hands_played, state.now, state.paused
        self.in_hand, self.last_hand, self.host = state.in_hand, state.last_hand, state.host

    def able(self):
        how = self.settings.format
        return {
            player.chair: player.id
            for player in self.players
            if player.chair is not None
            and (how == "points" or player.stack > 0)
            and (how == "freezeout" or not player.away)
        }


class Referee:
    def __init__(self):
        self.seen = Counter()
        """The situations that came up, so that a test can tell that it met them."""
        self.won, self.benched, self.owed = Counter(), Counter(), {}
        self.big = self.big_chair = None
        self.had_blinds = {}
        self.owing, self.moved = set(), set()
        """Those whom the big blind passed in their chairs, and those who may owe one for leaving theirs."""
        self.leg_number, self.leg, self.leg_left = -1, None, 0
        self.level = self.level_hands = self.seconds_in_hands = self.seconds_in_all = 0
        self.out = {}
        """By player, what orders their places: the later, the richer, the better."""
        self.orders, self.entered = 0, set()

    def judge(self, before, order, outcome, state):
        self.orders += 1
        if before.stage == "playing" and not before.paused and not isinstance(order.command, c.Wake):
            self.seconds_in_all += state.now - before.now
            self.seconds_in_hands += (state.now - before.now) * before.in_hand
        self.moved |= {player.id for player in state.players if player.chair is None}
        if state.hand is not before.hand:
            self._judge_deal(before, state)
        elif isinstance(order.command, c.Act | c.Move) and not before.in_hand:
            self._begin_leg(before, state.leg)
            assert state.leg in before.settings.legs
        for result in (event for event in outcome.events if isinstance(event, Result)):
            self._book(state.hand, result)
        if state.settings != before.settings:
            self._follow_change(before, state)
        self._judge_chips(state)
        if before.stage == "waiting":
            self.entered = {player.id for player in before.players if player.chair is not None}
        if state.settings.format == "freezeout" and state.stage != "waiting" and before.stage != "over":
            self._note_those_out(before, state)
        if state.stage == "over" and before.stage != "over":
            self._judge_end(state)

    def _judge_chips(self, state):
        assert sum(line.net for line in ledger.lines(state)) == 0
        assert sum(player.stack - player.bought for player in state.players) + state.house == 0
        for player in state.players:
            assert player.stack - player.bought == self.won[player.id]
            assert player.stack >= 0 or state.settings.format == "points"
            assert state.in_hand or not player.buying
            owed = {game: cards for (owner, game), cards in self.owed.items() if owner == player.id}
            assert {game: one.cards for game, one in player.fantasylands.items()} == owed
        chairs = [player.chair for player in state.players if player.chair is not None]
        assert len(set(chairs)) == len(chairs)
        assert all(0 <= chair < state.settings.chairs for chair in chairs)

    def _book(self, hand, result):
        for seat, dealt in enumerate(hand.seats):
            self.won[dealt.player] += result.net[seat]
            self.owed.pop((dealt.player, hand.leg.game), None)
            if result.fantasyland and result.fantasyland[seat]:
                self.owed[dealt.player, hand.leg.game] = result.fantasyland[seat]
        self.level_hands += 1
        self.seen.update(event.kind for event in hand.events if event.kind == "ran-twice")

    def _judge_deal(self, before, state):
        hand, able, game = state.hand, before.able(), find_game(state.hand.leg.game)
        chairs = [seat.chair for seat in hand.seats]
        assert all(able[seat.chair] == seat.player for seat in hand.seats)
        assert chairs == sorted(chairs, key=lambda chair: (chair - chairs[0]) % RING)
        if before.settings.format != "points":
            assert list(hand.events[0].stacks) == [before.players[seat.player].stack for seat in hand.seats]
        ends = [end for end in (before.settings.hands, before.last_hand) if end is not None]
        extra = bool(ends) and before.hands_played >= min(ends)
        if extra:
            self.seen["extra hand"] += 1
            assert any((seat.player, game.id) in self.owed for seat in hand.seats)
        else:
            self._judge_game(before, hand)
            self._judge_level(before.settings, hand, state.level)
        for laid in (event for event in hand.events if isinstance(event, RowsLaid) and game.family == "ofc"):
            assert laid.fantasyland == tuple(self.owed.get((seat.player, game.id), 0) for seat in hand.seats)
            assert laid.new_entries != extra
            self.seen["fantasyland"] += any(laid.fantasyland)
        waiting, big = [], None
        if state.bomb_pot_played:
            self.seen["bomb pot"] += 1
            assert game.family == "board"
            assert {event.what for event in hand.events if isinstance(event, Posted)} == {"ante"}
        elif game.family in ("board", "draw"):
            waiting, big = self._judge_blinds(before, hand, game, state), self.big
        self._judge_bench([able[chair] for chair in able if chair not in chairs + waiting], hand, game, big)

    def _judge_blinds(self, before, hand, game, state):
        """Returns the chairs of those who must wait for the button to pass."""
        able, players = before.able(), [seat.player for seat in hand.seats]
        big, now = state.blinds.big_player, state.players
        chair_of = {player: chair for chair, player in able.items()}
        posted = {event.what: players[event.seat] for event in hand.events if isinstance(event, Posted)}
        # An ante can leave nothing for a blind.
        assert posted.get("big-blind", big if "ante" in posted else None) == big
        assert big != self.big
        if self.big_chair is not None:
            way_round = [*clockwise(self.big_chair, self.big_chair), self.big_chair]
            assert big == next(able[chair] for chair in way_round if able.get(chair, self.big) != self.big)
        if "straddle" in posted:
            self.seen["straddle"] += 1
            assert posted["straddle"] == players[(players.index(big) + 1) % len(players)]
            assert before.players[posted["straddle"]].straddles
        waiting = []
        by_choice = [chair for chair in able if before.players[able[chair]].waits_for_blind]
        self._judge_posts(before, hand, posted, chair_of[big])
        if game.forced == "button-blind" and before.settings.small_blind is None:
            assert (players[-1], hand.button) == (big, chair_of[big])
        else:
            has_small = len(players) == 2 or players[0] != big
            small = players[1 - players.index(big)] if has_small else None
            assert players.index(big) == (has_small and len(players) > 2)
            assert posted.get("small-blind", small) == small
            if len(players) == 2:
                self.seen["going heads-up"] += len(self.had_blinds) > 2
                assert hand.button == chair_of[small]
            elif self.big_chair is not None:
                self.seen["from heads-up"] += len(self.had_blinds) == 2
                self.seen["dead small blind"] += not has_small
                self.seen["dead button"] += hand.button not in able
                stayed = able.get(self.big_chair) == self.big and self.big in players
                assert small == (self.big if stayed else None)
            gap = clockwise(hand.button, chair_of[big])
            waiting = [chair for chair in gap if chair in able and able[chair] not in (small, big)]
            assert not any(able[chair] in players for chair in waiting)
            if able.get(self.big_chair) == self.big and self.big_chair in waiting:
                waiting.remove(self.big_chair)
            if self.big_chair is None:
                # With no hand before to go by, a small blind on the bench looks like a newcomer.
                waiting = [
                    chair for chair in waiting if now[able[chair]].benched == self.benched[able[chair]]
                ]
            assert not any(
                self.had_blinds.get(chair) == able[chair] for chair in set(waiting) - set(by_choice)
            )
            self.seen["newcomer waits"] += bool(waiting)
        self.big, self.big_chair = big, chair_of[big]
        self.had_blinds = {seat.chair: seat.player for seat in hand.seats}
        return waiting + by_choice

    def _judge_posts(self, before, hand, posted, big_chair):
        players, able = [seat.player for seat in hand.seats], before.able()
        posters = {players[one.seat] for one in hand.events if isinstance(one, Posted) and one.what == "post"}
        due = (self.owing - self.moved).intersection(players) - {able[big_chair], posted.get("straddle")}
        assert posters <= self.owing | self.moved
        if len(players) == 2 or before.settings.format != "cash":
            assert not posters
        elif "ante" not in posted:
            assert due <= posters
        self.seen["post"] += bool(posters)
        self.owing -= set(players)
        self.moved -= set(players)
        passed = clockwise(self.big_chair, big_chair) if self.big_chair is not None else ()
        self.owing |= {one.id for one in before.players if one.chair in passed and one.chair not in able}

    def _judge_bench(self, left_out, hand, game, big):
        playing = [seat.player for seat in hand.seats if seat.player != big]
        for player in left_out:
            self.seen["benched"] += 1
            assert len(hand.seats) == game.seats[-1]
            for other in playing:
                claims = [((one, game.id) in self.owed, self.benched[one]) for one in (player, other)]
                assert claims[0] <= claims[1]
        self.benched.update(left_out)

    def _judge_game(self, before, hand):
        settings = before.settings
        if not self.leg_left:
            assert settings.game != "dealers-choice"
            self.leg_number += 1
            legs = MIXES[settings.game].legs if settings.game in MIXES else settings.legs
            self._begin_leg(before, legs[self.leg_number % len(legs)] if legs else hand.leg)
            assert legs or (hand.leg.game, hand.leg.limit) == (settings.game, settings.limit)
            self.seen["second round of a mix"] += 0 < len(legs) <= self.leg_number
        assert hand.leg == self.leg
        assert (hand.events[0].game, hand.events[0].limit) == (self.leg.game, self.leg.limit)
        self.leg_left -= 1

    def _begin_leg(self, before, leg):
        self.leg, self.leg_left = leg, before.settings.hands_per_game or len(before.able())

    def _judge_level(self, settings, hand, level):
        every, rose = settings.rise_every, level - self.level
        if every and settings.rise_unit == "minutes":
            assert rose in (0, 1)
            assert self.seconds_in_all >= 60 * every * rose - 1e-6
            assert rose or self.seconds_in_hands < 60 * every + 1e-6
            self.seconds_in_all -= 60 * every * rose
            self.seconds_in_hands -= 60 * every * rose
        else:
            assert rose == bool(every and self.level_hands >= every)
        self.level, self.level_hands = level, 0 if rose else self.level_hands
        self.seen[f"rise by {settings.rise_unit}"] += rose
        bet = settings.bet * 2 ** (level // 2) * (3 if level % 2 else 2) // 2
        if hand.leg.limit:
            halved = hand.leg.limit != "fixed" and settings.is_mix
            assert hand.events[0].unit == (bet // 2 if halved else bet)

    def _follow_change(self, before, state):
        old, new = before.settings, state.settings
        assert not state.in_hand
        if any(
            getattr(old, name) != getattr(new, name) for name in ("game", "limit", "legs", "hands_per_game")
        ):
            self.leg_number, self.leg_left = -1, 0
        if (old.bet, old.rise_every, old.rise_unit) != (new.bet, new.rise_every, new.rise_unit):
            self.level_hands = self.seconds_in_hands = self.seconds_in_all = 0
            self.level *= old.bet == new.bet
        if new.chairs < old.chairs and self.big is not None:
            self.seen["fewer chairs"] += 1
            self.moved |= {player.id for player in state.players}
            stayed = before.players[self.big].chair == self.big_chair
            self.big_chair, self.had_blinds = state.players[self.big].chair if stayed else None, {}

    def _note_those_out(self, before, state):
        if state.in_hand:
            return
        ended = state.hands_played > before.hands_played
        began_with = (
            {seat.player: before.players[seat.player].stack for seat in state.hand.seats} if ended else {}
        )
        for player in state.players:
            if player.id in self.entered and player.id not in self.out:
                if player.chair is None:
                    self.out[player.id] = (self.orders, player.stack, began_with.get(player.id, 0))
                else:
                    assert player.stack > 0

    def _judge_end(self, state):
        players, how = state.players, state.settings.format
        still_in = [player for player in players if player.chair is not None]
        if how == "freezeout":
            merit = {number: self.out.get(number, (1e9, players[number].stack)) for number in self.entered}
            self.seen["last one wins" if len(still_in) < 2 else "richest wins"] += 1
        else:
            merit = {number: self.won[number] for number in self.won}
        places = {one: 1 + sum(other > merit[one] for other in merit.values()) for one in merit}
        assert {player.id: player.place for player in players if player.place} == places
        assert [line.place for line in ledger.lines(state) if line.place] == sorted(places.values())
        able = Before(state).able().values()
        if len(able) > 1 and not all(players[number].away for number in able):
            assert state.hands_played >= min(
                end for end in (state.settings.hands, state.last_hand) if end is not None
            )
            assert not any(player in able for player, _ in self.owed)
