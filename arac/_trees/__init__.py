"""The engine behind every forest. `arac/forest/tree.py` has the same method in plain form."""
