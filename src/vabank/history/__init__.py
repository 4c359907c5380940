"""Hand histories: PHH, PokerStars text and our own JSON."""
