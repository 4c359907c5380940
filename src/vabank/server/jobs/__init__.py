"""Work that is too slow for the loop that serves the tables: the pools, and what runs in them."""
