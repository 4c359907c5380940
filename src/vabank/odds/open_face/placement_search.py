"""Races the placements of a turn: all are played out on the same deals, until each falls clearly behind."""

from dataclasses import dataclass, replace
from math import sqrt
from random import Random

import numpy as np

from vabank.cards import JOKER, Cards, without
from vabank.odds.kernels.jit import COMPILED, Array
from vabank.odds.open_face.dealing import card_set
from vabank.odds.open_face.discards import stub_of
from vabank.odds.open_face.kernels.playing import ENTRY, ROYALTIES
from vabank.odds.open_face.kernels.rating import Play
from vabank.odds.open_face.look_ahead import look_ahead
from vabank.odds.open_face.opponents import Opponents
from vabank.odds.open_face.player import Player, player_of
from vabank.odds.open_face.question import Position, turns_left
from vabank.odds.open_face.results import Placement
from vabank.odds.open_face.variant import numbered
from vabank.play.actions import Layout

_FIRST_LAP = 128, 512
"""The least and the most trials before any placement is dropped."""
_AFTER_LOOKING = 4
"""The placements that are still played out after a look ahead, which has all but settled their order."""


@dataclass(frozen=True, slots=True)
class Effort:
    trials: int
    samples: int
    """Of each opponent's ending."""
    margin: float = 3
    """The standard errors by which a placement must trail to be dropped."""
    finalists: int = 5
    """So many are never dropped."""
    starters: int | None = None
    """Only so many are tried, the network's best."""
    trust: float = 0
    """How many trials the network's rating counts for."""
    answer: bool = True
    """Whether the opponents' last turn is worked out for every deal, once our own rows are full."""
    stored: bool = False
    """Whether an opponent who shows no card is taken to end as the hands kept from training did."""
    look_ahead: int = 0
    """The trials, of all the starters together, by which their ratings are first improved."""


TRUST = 700
"""The network's rating of a move is about as near the truth as the mean of so many trials."""
_UNCOMPILED = Effort(trials=10, samples=10, finalists=6, starters=6, trust=TRUST, answer=False)
"""Some seconds of plain Python, in which the usual trials would take an hour."""


def rank_placements(position: Position, trials: int, random: Random) -> list[Placement]:
    if not COMPILED and trials > _UNCOMPILED.trials:
        return race(position, _UNCOMPILED, random)
    return sorted(race(position, Effort(trials, trials), random), key=lambda placement: -placement.points)


def best_rated(position: Position) -> Layout:
    """The network's own choice, when it is told of no cards but the player's rows and the new ones."""
    player = player_of(position.game)
    alone = replace(position, unseen=tuple(without(position.game.deck, sum(position.rows, position.cards))))
    moves, _, _ = rated_moves(player, player.play_for(player.typical, position.new_entries), alone)
    return layout_after(position, moves[0])[0]


def race(position: Position, effort: Effort, random: Random) -> list[Placement]:
    """The winner comes first."""
    player, turns = player_of(position.game), turns_left(position.game, position.rows)[1:]
    stub, answer = stub_of(player, position, random), effort.answer and not turns
    opponents = Opponents(player, position, stub, effort.samples, random, answer=answer, stored=effort.stored)
    play = player.play_for(opponents.leads(), position.new_entries)
    moves, starts, ratings = (part[: effort.starters] for part in rated_moves(player, play, position))
    ratings = np.maximum(ratings, play.foul)
    if turns and effort.look_ahead:
        ratings = look_ahead(player, play, stub, turns, starts, ratings, effort.look_ahead, random)
        best = np.argsort(-ratings, kind="stable")[:_AFTER_LOOKING]
        moves, starts, ratings = moves[best], starts[best], ratings[best]
        effort = replace(effort, margin=0, trust=effort.trust + effort.look_ahead)
    priors = ratings * opponents.count
    trials = 1 if opponents.are_known and not turns else effort.trials
    deals = stub.deals(sum(turn.deal for turn in turns), trials, random)
    laps: list[list[Array]] = [[] for _ in moves]
    tallies = np.zeros((3, len(moves)))
    running, done, trust = np.arange(len(moves)), 0, effort.trust if turns else 0
    # A first turn has hundreds of placements, and most are plainly bad.
    first_lap = int(np.clip(trials // max(16, len(moves) // 3), *_FIRST_LAP))
    while done < trials:
        lap = deals[done : 2 * done or first_lap]
        endings = player.endings(play, starts[running], stub.live, lap)
        tallies[:, running] += np.sum([endings[0] == 0, endings[ENTRY] > 0, endings[ROYALTIES]], axis=2)
        for move, won in zip(running, opponents.points(endings, done), strict=True):
            laps[move].append(won)
        done += len(lap)
        points = np.array([np.concatenate(laps[move]) for move in running])
        scores = (points.sum(1) + trust * priors[running]) / (done + trust)
        order = np.argsort(-scores, kind="stable")
        errors = (points[order] - points[order[0]]).std(1) / sqrt(done + trust)
        close = scores[order[0]] - scores[order] < effort.margin * errors
        running = running[order[close | (np.arange(len(order)) < effort.finalists)]]
    winner = np.concatenate(laps[running[0]])
    shared = opponents.repeated_variance(trials)

    def placement(move: int) -> Placement:
        # One that dropped out is measured from the winner, on the deals that they shared.
        won = np.concatenate(laps[move])
        lead = won - winner[: len(won)]
        spread = lead.var() * (1 / len(won) - 1 / trials) + won.var() / trials
        foul, entry, royalties = (tallies[:, move] / len(won)).tolist()
        mean, error = float(winner.mean() + lead.mean()), sqrt(spread + shared)
        return Placement(
            *layout_after(position, moves[move]), mean, error, foul, entry * position.new_entries, royalties
        )

    return [placement(move) for move in dict.fromkeys([*running.tolist(), *range(len(moves))])]


def rated_moves(player: Player, play: Play, position: Position) -> tuple[Array, Array, Array]:
    """The moves, the rows that they make, and their ratings, from the highest rated."""
    cards, rows = position.cards, player.variant.rows_of(position.rows)
    moves, after, ratings = player.moves(play, rows, card_set(position.unseen + cards), numbered(cards)[None])
    order = np.argsort(-ratings[0], kind="stable")
    if cards.count(JOKER) > 1:
        # To swap two jokers changes nothing, so the first must lie no lower than the second, if that is set.
        first, second = (
            (moves[order] >> at & 1) @ (3, 2, 1) for at, card in enumerate(cards) if card == JOKER
        )
        order = order[first >= second]
    return moves[order], after[0, order], ratings[0, order]


def layout_after(position: Position, move: Array) -> tuple[Layout, Cards]:
    """The rows, and the cards thrown."""
    cards = position.cards
    gained = [tuple(card for at, card in enumerate(cards) if some >> at & 1) for some in move.tolist()]
    rows = tuple(old + new for old, new in zip(position.rows, gained, strict=True))
    return rows, tuple(without(cards, sum(gained, ())))
