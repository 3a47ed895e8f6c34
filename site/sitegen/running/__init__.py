"""Runs a course's code in the Pyodide that students get."""
