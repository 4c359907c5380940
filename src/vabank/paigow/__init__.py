"""Pai Gow: seven cards for a stake, against each other or against the house."""
