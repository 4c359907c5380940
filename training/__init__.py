"""Makes the learned tables that ship with the package."""
