"""The compiled loops of open-face. They know the rules only through their tables."""
