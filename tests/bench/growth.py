"""How the time and memory of the oracle and the tangler grow at ten times the size."""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

WORK = Path("test-work/growth")
INPUT = WORK / "01-input.md"
LINEAR = 15  # ten, with room for caches that the larger input outgrows


def questions(size: int) -> Iterator[str]:
    for i in range(size):
        yield f'{{"op":"route.closest","route":[[0,0],[{i},7],[9,2]],"point":[4,1]}}\n'


def long_route(size: int) -> Iterator[str]:
    yield '{"op":"route.closest","point":[5,5],"route":[[0,0]'
    yield from (f",[{i},{i * i % 1000}]" for i in range(size))
    yield "]}\n"


def chapter(size: int) -> Iterator[str]:
    for i in range(size):
        yield f"Prose.\n\n```c file=f{i % 10}.c\n<<p{i}>>\n```\n\n"
        yield f"```c name=p{i}\nint v{i};\n```\n\n"


def measure(command: list[str], pieces: Iterator[str]) -> tuple[float, int]:
    """The least processor time of three runs, and the peak memory in KB."""
    with INPUT.open("w") as file:
        file.writelines(pieces)
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    runs = []
    for _ in range(3):
        words = [*command, str(INPUT)]
        child = os.posix_spawn(words[0], words, os.environ, file_actions=quiet)
        _, status, usage = os.wait4(child, 0)
        if status:
            sys.exit(f"{command[0]} failed")
        runs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss))
    return min(runs)


def grow(
    what: str, command: list[str], make: Callable[[int], Iterator[str]], size: int
) -> None:
    small, large = measure(command, make(size)), measure(command, make(10 * size))
    ratio = large[0] / small[0]
    print(
        f"  {what:<22}{size:>7} and ×10: time {ratio:4.1f}× "
        f"({'met' if ratio <= LINEAR else 'MISSED'}), "
        f"memory {large[1] / small[1]:4.1f}×",
        flush=True,
    )


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    print(f"Growth at ten times the size; linear is taken as at most {LINEAR}×")
    oracle = ["./tiebreak-oracle", "solve"]
    grow("oracle, questions", oracle, questions, 20000)
    grow("tiebreak, questions", ["./tiebreak", "solve"], questions, 20000)
    grow("oracle, segments", oracle, long_route, 100000)
    grow("tangler, pieces", ["src/tangle/tangle", str(WORK / "code")], chapter, 10000)


if __name__ == "__main__":
    main()
