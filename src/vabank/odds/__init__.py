"""Odds, counted by compiled kernels. Importing this loads neither NumPy nor Numba."""

from vabank.odds.calculator import equity
from vabank.odds.precompile import warm_up
from vabank.odds.result import Equity

__all__ = ["Equity", "equity", "warm_up"]
