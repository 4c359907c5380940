"""`vabank`, with its deals and its bots' moves fixed by a seed. `TEST_SEED=1 make test` tries another."""

import os
from random import Random

from vabank import bots
from vabank.cli import main

SEED = os.environ.get("TEST_SEED", "0")


def new_key(state):
    """Table ids are random, so tables with the same settings get the same cards."""
    seated = [(chair, player.name) for chair, player in state.seated().items()]
    voids = state.last_id // 1_000_000
    moment = SEED, state.settings.game, seated, state.hands_played, voids, state.sealed is None
    return Random(repr(moment)).randbytes(32).hex()


def random_for(view):
    return Random(repr((SEED, view.cards, len(view.events))))


def bot_move(level, view, prompt):
    return bots.make_bot(level, seed=random_for(view).getrandbits(32)).act(view, prompt)


def seed_the_room():
    from vabank.bots.simple import simple_move
    from vabank.server.jobs import compute_pool
    from vabank.server.runtime import seed_exchange

    seed_exchange.new_key, compute_pool._move = new_key, bot_move
    compute_pool.simple_move = lambda view, prompt, _: simple_move(view, prompt, random_for(view))
    compute_pool.Random = lambda: Random(SEED)


if __name__ == "__main__":
    seed_the_room()
    main()
