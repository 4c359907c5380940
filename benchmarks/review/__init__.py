"""Benchmarks of the review."""
