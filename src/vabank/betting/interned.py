"""Events and prompts never change, and the same ones recur from hand to hand. Finding one again takes a
fraction of the time that making one does."""

from functools import lru_cache

from vabank.play import events, pots, prompts

_remembered = lru_cache(maxsize=4096)

Started = _remembered(events.Started)
StreetBegan = _remembered(events.StreetBegan)
Posted = _remembered(events.Posted)
Folded = _remembered(events.Folded)
Called = _remembered(events.Called)
Raised = _remembered(events.Raised)
Returned = _remembered(events.Returned)
Mucked = _remembered(events.Mucked)
WagerPrompt = _remembered(prompts.WagerPrompt)


@_remembered
def gathered_in_one_pot(amount: int, seats: tuple[int, ...]) -> events.Gathered:
    return events.Gathered((pots.Pot(amount, seats),))
