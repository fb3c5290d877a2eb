import patrol
from rich.console import Console

Console().print(f"Part 1: {len(patrol.visited(patrol.read()))}", style="bold green")
