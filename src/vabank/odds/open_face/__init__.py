"""Open-face: the Fantasyland solver, and advice on a turn. Importing this loads neither NumPy nor Numba."""

from vabank.odds.open_face.advice import advise_ofc
from vabank.odds.open_face.fantasyland import solve_fantasyland
from vabank.odds.open_face.results import Placement, Solution

__all__ = ["Placement", "Solution", "advise_ofc", "solve_fantasyland"]
