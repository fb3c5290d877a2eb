import rich
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress, SpinnerColumn, track
from rich.text import Text

console = Console(highlight=False)
console.print("Part 1:", 41, style="bold green")
console.print("[bold red]Part 2:[/bold red] [#00ff00]6[/] at [1, 2] \\[kept]", end="!\n")
console.print("[bold]as it is", markup=False)
console.print(Text("[a]", style="red").append(" b"), escape("[b]"))
Console(stderr=True).print("not on standard output")
rich.print("[italic]sum[/italic]", sum(track(range(5), "Adding", disable=True)), sep="=")
with Progress(SpinnerColumn(), *Progress.get_default_columns(), disable=True) as progress:
    task, turns = progress.add_task("Working", total=6), 0
    while not progress.finished:
        progress.update(task, advance=2, description="Still working")
        turns += 1
    print(turns, list(progress.track("ab")))
