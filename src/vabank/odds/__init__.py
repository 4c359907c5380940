"""Odds, counted by compiled kernels. Importing this loads neither NumPy nor Numba."""

from vabank.odds.calculator import equity
from vabank.odds.result import Equity
from vabank.odds.warming import warm_up

__all__ = ["Equity", "equity", "warm_up"]
