"""Teaches the open-face networks by self-play: `python -m training.open_face [GAME ...] [--rounds N]`.

Each layout's rating is moved towards that of the best move on the next turn's cards. The hands are played for
points against the network's own rows, with a Fantasyland counted at what the solver then wins.
A run that was interrupted goes on where it stopped when the same command is given again.
"""

import argparse
from pathlib import Path
from time import process_time

from training.open_face.schedule import NEW_GAME, PLANS, train
from training.open_face.training import LESSONS, TABLES
from vabank.games import find_open_face
from vabank.games.ofc import OPEN_FACE_GAMES
from vabank.odds.open_face.network import FOLDER

CHECKPOINTS = Path(__file__).parents[2] / ".training_cache"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", type=find_open_face, default=OPEN_FACE_GAMES)
    parser.add_argument(
        "--rounds", type=int, help=f"of {TABLES * LESSONS:,} lessons; each game has its default"
    )
    options = parser.parse_args()
    if options.rounds is not None and options.rounds < 10:
        parser.error("--rounds must be at least 10")
    # A parent comes before those that start from it.
    games = sorted(options.games, key=lambda game: [*PLANS, game.id].index(game.id))
    for game in games:
        plan = PLANS.get(game.id, NEW_GAME)
        plan = plan._replace(rounds=options.rounds or plan.rounds)
        for done, training in train(game, plan, FOLDER, CHECKPOINTS / f"{game.id}.npz"):
            if done % 50 == 0 or done == plan.rounds:
                print(f"{game.id}, round {done}: {training.report()}; {process_time():.0f} s", flush=True)
    for game in games:
        (CHECKPOINTS / f"{game.id}.npz").unlink(missing_ok=True)


if __name__ == "__main__":
    main()
