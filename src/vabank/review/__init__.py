"""Grades a player's decisions in finished hands, and counts their luck."""
