"""The engine of the games with betting rounds: board, stud and draw."""
