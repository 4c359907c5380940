"""Kills a room in full play, again and again, and checks that nothing was lost."""
