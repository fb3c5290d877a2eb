"""Runs a visitor's Python program inside Pyodide, again and again, each time from a clean start."""
