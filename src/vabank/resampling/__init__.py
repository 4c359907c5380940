"""Deals a hand anew from what one viewer knows of it."""

from vabank.resampling.replaying import resample

__all__ = ["resample"]
