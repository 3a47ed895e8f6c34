"""Joins what was read with what was run, and finds the faults that only show then. Writers format it."""
