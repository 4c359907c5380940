"""What is kept beside a table and its hands, so that a list need not read them whole."""

from dataclasses import dataclass

from vabank.play.events import Limit, Result
from vabank.table.state import HandRecord, Stage, State
from vabank.tournament.state import Tournament, TournamentStage


@dataclass(frozen=True, slots=True)
class Listing:
    """What the front page says of a table."""

    name: str
    game: str
    limit: Limit | None
    format: str
    stage: Stage
    players: tuple[str, ...]
    seats: int
    hands: int
    slow: bool = False
    scores: tuple[int, ...] = ()
    """In a slow match, what each of `players` has won."""

    @classmethod
    def of(cls, state: State) -> "Listing":
        settings, seated = state.settings, state.seated().values()
        return cls(
            name=settings.name,
            game=settings.game,
            limit=settings.limit,
            format=settings.format,
            stage=state.stage,
            players=tuple(player.name for player in seated),
            seats=settings.chairs,
            hands=state.hands_played,
            slow=settings.slow,
            scores=tuple(player.net for player in seated if settings.slow),
        )


@dataclass(frozen=True, slots=True)
class HandSummary:
    """What is public of a finished hand, by seat, without its events."""

    players: tuple[int, ...]
    net: tuple[int, ...]

    @classmethod
    def of(cls, record: HandRecord) -> "HandSummary":
        result = next(event for event in reversed(record.events) if isinstance(event, Result))
        return cls(tuple(dealt.player for dealt in record.seats), result.net)


@dataclass(frozen=True, slots=True)
class TournamentListing:
    name: str
    game: str
    limit: Limit | None
    stage: TournamentStage
    starts_at: float | None
    entries: int
    left: int

    @classmethod
    def of(cls, tournament: Tournament) -> "TournamentListing":
        settings, counts = tournament.settings, (len(tournament.entries), len(tournament.alive()))
        return cls(
            settings.name, settings.game, settings.limit, tournament.stage, tournament.starts_at, *counts
        )
