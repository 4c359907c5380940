"""What a table's strong bots remember. It is read from the stored hands, so it outlasts a restart."""

import asyncio
from dataclasses import replace

from vabank.bots import Lineup
from vabank.bots.memory import Memory
from vabank.errors import VabankError
from vabank.play.view import View
from vabank.store import queries, tournaments
from vabank.store.database import Database
from vabank.table.state import HandRecord, State
from vabank.tournament import places

_RECALLED = 150
"""The latest hands. Earlier ones have all but faded from a bot's counts."""


class BotMemories:
    def __init__(self, database: Database, table_id: str) -> None:
        self._database, self._table_id = database, table_id
        self._memories: dict[int, Memory] = {}
        """By player."""
        self._hand = 0
        self._reading: asyncio.Future[dict[int, Memory]] | None = None

    async def of(self, state: State, player: int) -> Memory:
        """For the hand in play."""
        assert state.hand
        if state.hand.number != self._hand or not self._reading:
            bots = {one.id for one in state.players if one.bot == "strong" and one.chair is not None}
            link, self._hand, since = state.tournament, state.hand.number, self._hand
            here = {link.entries.get(one.player) for one in state.hand.seats} if link else set()
            arguments = self._reading, since, bots, state.hand, link.id if link else None, here
            self._reading = asyncio.ensure_future(self._catch_up(*arguments))
        try:
            return (await asyncio.shield(self._reading)).get(player, Memory())
        except VabankError:
            # Better to play a stranger than to fold.
            return Memory()

    async def _catch_up(
        self,
        earlier: asyncio.Future[dict[int, Memory]] | None,
        since: int,
        bots: set[int],
        hand: HandRecord,
        tournament: str | None,
        here: set[int | None],
    ) -> dict[int, Memory]:
        if earlier:
            await asyncio.wait([earlier])
        self._memories = {bot: self._memories.get(bot) or Memory() for bot in bots}
        await asyncio.to_thread(self._note, since, hand.number)
        lineup = _lineup(hand)
        if tournament:
            lineup = await asyncio.to_thread(self._with_standings, lineup, tournament, here)
        return {bot: replace(memory, lineup=lineup) for bot, memory in self._memories.items()}

    def _note(self, first: int, end: int) -> None:
        for stored in queries.hands_between(self._database, self._table_id, max(first, end - _RECALLED), end):
            for bot, memory in self._memories.items():
                if (seat := stored.record.seat_of(bot)) is not None:
                    memory.lineup = _lineup(stored.record)
                    memory.note(View.of(stored.record.events, seat))

    def _with_standings(self, lineup: Lineup, tournament_id: str, here: set[int | None]) -> Lineup:
        tournament = tournaments.read(self._database, tournament_id)
        alive = tournament.alive()
        others = tuple(entry.stack for entry in alive if entry.id not in here and entry.stack)
        return Lineup(lineup.players, tuple(places.payouts(tournament)[: len(alive)]), others)


def _lineup(hand: HandRecord) -> Lineup:
    return Lineup(tuple(str(one.player) for one in hand.seats))
