"""The hot loops. The cache is keyed on this folder's source, so they call no kernel outside it."""
