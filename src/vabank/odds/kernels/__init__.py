"""The hot loops. All that Numba compiles lives in this folder, since the cache is keyed on its source."""
