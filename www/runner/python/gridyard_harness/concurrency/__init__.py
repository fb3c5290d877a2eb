"""Threads, processes and pools, on the one stack that the browser gives Python."""
