"""Teaches the open-face network by self-play."""
