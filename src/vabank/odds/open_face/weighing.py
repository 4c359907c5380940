"""Weighs the placements of a turn."""

from random import Random

from vabank.cards import without
from vabank.odds.open_face.question import Position, turns_left
from vabank.odds.open_face.results import Placement
from vabank.ofc.chances import Chances
from vabank.ofc.finishing import placements
from vabank.ofc.game import reward


def rank_placements(position: Position, trials: int, random: Random) -> list[Placement]:
    """Estimates from live outs, without sampling."""
    game, turns = position.game, turns_left(position.game, position.rows)
    empty, unseen = sum(turn.place for turn in turns[1:]), position.unseen
    fouls = Chances(game, unseen, empty, lambda at, made: 0, 1)
    royalties = Chances(game, unseen, empty, lambda at, made: reward(game.rows[at].royalties, made), 0)
    entries = Chances(game, unseen, empty, lambda at, made: reward(game.rows[at].entries, made) > 0, 0)
    found = []
    for rows in dict.fromkeys(placements(game, position.rows, position.cards, turns[0].place)):
        foul, royalty, entry = (chances.value(rows) for chances in (fouls, royalties, entries))
        thrown = tuple(without(position.cards, without(sum(rows, ()), sum(position.rows, ()))))
        found.append(Placement(rows, thrown, royalty + 9 * entry - 6 * foul, 0, foul, entry, royalty))
    return sorted(found, key=lambda placement: -placement.points)
