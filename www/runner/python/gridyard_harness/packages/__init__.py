"""Stand-ins for the packages that solvers import, and that the page does not have."""
