"""The environment. An episode is one hand, with any Fantasylands that it earns."""

from collections.abc import Iterable
from random import Random
from typing import Any, TypeAlias, Unpack, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from vabank.errors import IllegalAction, Impossible
from vabank.games import Game, Terms, find_game, start_hand
from vabank.pettingzoo.moves import Moves, Pick, Size, completed
from vabank.pettingzoo.observations import Observer, Vector
from vabank.play.actions import Action
from vabank.play.checks import check_players, check_stacks, check_whole, is_whole, seeded
from vabank.play.dealers import RandomDealer
from vabank.play.hand import Hand
from vabank.play.view import View

Observation: TypeAlias = dict[str, NDArray[Any]]
_USUAL_STACK = 100
"""In least bets."""
_RENDER_MODES = ["ansi", "human"]


def env(
    game: str | Game,
    players: int | None = None,
    *,
    stacks: Iterable[int] | None = None,
    bet_sizes: Iterable[Size] | None = None,
    render_mode: str | None = None,
    **terms: Unpack[Terms],
) -> AECEnv[str, Observation, Any]:
    """An AEC environment, for two players unless `players` or `stacks` says otherwise.

    `bet_sizes` lists parts of the pot, "min" and "max". The other keywords are those of `vabank.deal`.
    """
    return OrderEnforcingWrapper(PokerEnv(find_game(game), players, stacks, bet_sizes, render_mode, terms))


class PokerEnv(AECEnv[str, Observation, Any]):
    def __init__(
        self,
        game: Game,
        players: int | None,
        stacks: Iterable[int] | None,
        bet_sizes: Iterable[Size] | None,
        render_mode: str | None,
        terms: Terms,
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise Impossible(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"vabank_{game.id}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self._game, self._random = game, Random()
        self._terms = _seated(game, players, stacks, terms)
        self.hand: Hand = self._deal(self._terms)
        """The one in play, with its hidden cards."""
        self._terms |= self.hand.terms or {}
        start = self.hand.view()
        self._unit = start.unit
        self._picks: list[Pick] = []
        self._moves, self._observer = Moves(game, start, bet_sizes), Observer(game, start)
        self.action_names = self._moves.names
        self.possible_agents = [f"player_{seat}" for seat in range(self.hand.players)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_parts(self, vector: Vector) -> dict[str, Vector]:
        """An observation's numbers by name, each part in its own shape."""
        return self._observer.parts(vector)

    def view(self, agent: str) -> View:
        """All that the agent knows of the hand in play."""
        return self.hand.view(self._seat_of(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this episode, and those that follow until another is given."""
        if seed is not None:
            self._random = seeded(seed)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards, self._cumulative_rewards = (
            dict.fromkeys(self.agents, 0.0),
            dict.fromkeys(self.agents, 0.0),
        )
        self.terminations, self.truncations = (
            dict.fromkeys(self.agents, False),
            dict.fromkeys(self.agents, False),
        )
        self.infos = {agent: {} for agent in self.agents}
        self._begin(self._terms)
        self._go_on()

    def step(self, action: int | None) -> None:
        """Raises `IllegalAction` for a move that the mask rules out, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move, seat = self._move(action), self._seat_of(agent)
        self._cumulative_rewards[agent] = 0
        self._clear_rewards()
        if isinstance(move, Pick):
            self._picks.append(move)
        if (
            whole := completed(self.hand.bare_prompts()[seat], self._picks)
            if isinstance(move, Pick)
            else move
        ):
            self.hand.act(seat, whole)
            self._picks = []
        self._go_on()

    def observe(self, agent: str) -> Observation:
        seat, mask = self._seat_of(agent), np.zeros(len(self.action_names), np.int8)
        view = self._views[seat]
        for event in self.hand.events[len(view.events) :]:
            view.watch(event)
        if agent != self.agent_selection or self.hand.result:
            return {"observation": self._observer.observe(view, None, ()), "action_mask": mask}
        mask[list(self._legal)] = 1
        prompt = self.hand.bare_prompts()[seat]
        return {"observation": self._observer.observe(view, prompt, self._picks), "action_mask": mask}

    def render(self) -> str | None:
        """Shows every card. It prints in the mode `human`, and else returns the text."""
        text = str(self.hand)
        if self._picks:
            rows = self.hand.view().rows
            picks = (f"{'throw' if row is None else rows[row].name} {card}" for card, row in self._picks)
            text += f"\npicked so far: {', '.join(picks)}"
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _deal(self, terms: dict[str, Any]) -> Hand:
        return start_hand(self._game, RandomDealer(Random(self._random.getrandbits(64))), **terms)

    def _begin(self, terms: dict[str, Any]) -> None:
        self.hand = self._deal(terms)
        self._views = [View(seat) for seat in range(self.hand.players)]
        self._picks = []

    def _go_on(self) -> None:
        self._legal: dict[int, Action | Pick] = {}
        while not self._legal:
            if result := self.hand.result:
                unit = self._unit
                for agent, net in zip(self.agents, result.net, strict=True):
                    self.rewards[agent] += net / unit
                if not any(result.fantasyland):
                    self.terminations = dict.fromkeys(self.agents, True)
                    break
                owed = {"fantasyland": result.fantasyland, "streak": result.streak, "new_entries": False}
                self._begin(self._terms | owed)
            seat, prompt = next(iter(self.hand.bare_prompts().items()))
            if prompt.kind == "show":
                # A beaten hand wins nothing either way.
                self.hand.act(seat, prompt.default)
            else:
                self.agent_selection = self.possible_agents[seat]
                self._legal = self._moves.legal(prompt, self._picks)
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _move(self, action: object) -> Action | Pick:
        number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        if is_whole(number) and number in self._legal:
            return self._legal[number]
        allowed = ", ".join(f"{legal} ({self.action_names[legal]})" for legal in sorted(self._legal))
        raise IllegalAction(f"{self.agent_selection} may play {allowed}, and not {action!r}")

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise Impossible(f"there is no agent {agent!r}: they are {', '.join(self.possible_agents)}")
        return self.possible_agents.index(agent)

    def _new_observation_space(self) -> spaces.Space[Observation]:
        # One seat may win every stack, or as much again from the house.
        vector = spaces.Box(0, max(2, self.hand.players), (self._observer.size,), np.float32)
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return cast(spaces.Space[Observation], spaces.Dict({"observation": vector, "action_mask": mask}))


def _seated(game: Game, players: int | None, stacks: Iterable[int] | None, terms: Terms) -> dict[str, Any]:
    """The terms, with the players or their stacks."""
    if stacks is not None:
        if game.family == "ofc":
            raise Impossible(f"{game.id} is played for points here, so it takes players and not stacks")
        chips = check_stacks(game.id, game.seats, stacks)
        if players not in (None, len(chips)):
            raise Impossible(f"there are {len(chips)} stacks for {players} players")
        return {**terms, "stacks": chips}
    check_players(game.id, game.seats, count := check_whole("players", 2 if players is None else players))
    if game.family == "ofc":
        return {**terms, "players": count}
    trial = start_hand(game, RandomDealer(Random(0)), stacks=[1] * count, **terms)
    return {**(trial.terms or {}), "stacks": [_USUAL_STACK * trial.view().unit] * count}
