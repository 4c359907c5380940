"""A linear policy that learns by REINFORCE to beat random play. It needs the extra `rl`.

python examples/learner.py [GAME]
"""

import sys

import numpy as np

from vabank.pettingzoo import env


class Learner:
    def __init__(self, game: str, seed: int = 0) -> None:
        self.table, self.random = env(game, players=2), np.random.default_rng(seed)
        self.table.reset(seed=seed)
        seen = self.table.observe("player_0")
        assert seen
        # With no weights yet, it plays at random too.
        self.weights = np.zeros((len(seen["action_mask"]), len(seen["observation"])))

    def play(self, hands: int, rate: float = 0) -> np.ndarray:
        """Returns each hand's reward. It takes the two seats in turn, and learns if `rate` is above 0."""
        rewards, usual, spread = np.zeros(hands), 0.0, 1.0
        for hand in range(hands):
            rewards[hand], gradient = self.play_hand(f"player_{hand % 2}")
            usual += 0.01 * (rewards[hand] - usual)
            spread += 0.01 * (abs(rewards[hand] - usual) - spread)
            self.weights += rate * (rewards[hand] - usual) / spread * gradient
        return rewards

    def play_hand(self, learner: str) -> tuple[float, np.ndarray]:
        won, gradient = 0.0, np.zeros_like(self.weights)
        self.table.reset()
        for agent in self.table.agent_iter():
            seen, reward, over, _, _ = self.table.last()
            won += reward * (agent == learner)
            if over or not seen:
                self.table.step(None)
                continue
            legal = np.flatnonzero(seen["action_mask"])
            scores = self.weights[legal] @ seen["observation"] * (agent == learner)
            chances = np.exp(scores - np.logaddexp.reduce(scores))
            move = self.random.choice(legal, p=chances)
            if agent == learner:
                gradient[legal] += np.outer((legal == move) - chances, seen["observation"])
            self.table.step(move)
        return won, gradient


if __name__ == "__main__":
    learner = Learner(sys.argv[1] if len(sys.argv) > 1 else "razz")
    for hands in range(0, 5000, 1000):
        rewards = learner.play(1000, rate=0.02 if hands else 0)
        error = rewards.std() / len(rewards) ** 0.5
        print(f"hands {hands + 1} to {hands + 1000}: {rewards.mean():+.2f} ± {error:.2f} a hand")
