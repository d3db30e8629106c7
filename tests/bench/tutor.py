"""Times a saved edit to its verdict, against compiling and running one small file."""

import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

ROUNDS = 7
ROOT = Path("test-work/bench")
CHAPTERS = ROOT / "chapters"
BOOK = {"TIEBREAK_ROOT": str(ROOT), "TIEBREAK_WORK": str(ROOT / "grading")}
ENV = {k: v for k, v in os.environ.items() if not k.startswith("MAKE")} | BOOK
EDITS = count()


def timed(*command: str, status: int = 0) -> float:
    began = time.perf_counter()
    done = subprocess.run(command, env=ENV, capture_output=True, text=True)
    if done.returncode != status:
        sys.exit(f"{' '.join(command)} gave {done.returncode}:\n{done.stdout}")
    return time.perf_counter() - began


def baseline() -> float:
    source, program = ROOT / "small.c", ROOT / "small"
    source.write_text('#include <stdio.h>\nint main(void) { puts("hello"); }\n')
    flags = ["-g", "-fsanitize=address,undefined", "-o", str(program), str(source)]
    return timed(*shlex.split(sys.argv[2]), *flags) + timed(str(program))


def block(kind: str, name: str) -> re.Pattern[str]:
    return re.compile(rf"(^```c {kind}={name}(?: .*)?\n)((?:.*\n)*?)(```$)", re.M)


def put(name: str, kind: str) -> None:
    """Saves an answer as the exercise, with a change that moves every later line."""
    answers = "".join(p.read_text() for p in sorted(CHAPTERS.glob("answers/*.md")))
    code = next(m[2] for m in block(kind, name).finditer(answers) if m[2])
    edit = next(EDITS)
    code += f"// edit {edit}\n" * (1 + edit % 3)
    for path in CHAPTERS.glob("[0-9]*.md"):
        text, found = block("exercise", name).subn(
            lambda m: m[1] + code + m[3], path.read_text()
        )
        if found:
            path.with_suffix(".new").write_text(text)
            path.with_suffix(".new").replace(path)


def check(name: str, kind: str, *settings: str) -> float:
    put(name, kind)
    return timed("make", "check", *settings, status=0 if kind == "solution" else 2)


def row(what: str, job: Callable[[], float], most: float = 0) -> None:
    """A machine's speed drifts, so every round has a baseline of its own.

    A job with no target is a cold one, which can run only once.
    """
    rounds = [(baseline(), job()) for _ in range(ROUNDS if most else 1)]
    base = statistics.median(base for base, _ in rounds)
    seconds = statistics.median(seconds for _, seconds in rounds)
    verdict = f"at most {most:g}×: {'met' if seconds <= most * base else 'MISSED'}"
    figures = f"{seconds:6.2f} s {base:6.2f} s {seconds / base:6.1f}×"
    print(f"  {what:<48}{figures}  {verdict if most else ''}".rstrip(), flush=True)


def time_watching(name: str) -> None:
    with subprocess.Popen(
        ["src/tutor/tutor", "watch"], env=ENV, stdout=subprocess.PIPE, text=True
    ) as watch:

        def until(words: str) -> None:
            if not watch.stdout or not any(words in line for line in watch.stdout):
                sys.exit("make watch ended")

        def once() -> float:
            time.sleep(0.1)
            put(name, "solution")
            began = time.perf_counter()
            until(f"PASS {name}")
            return time.perf_counter() - began

        until("Watching")
        row(f"{name}: make watch", once, 1.5)
        watch.terminate()


def time_exercise(name: str) -> None:
    def passing() -> float:
        return check(name, "solution", f"EX={name}")

    def failure_adds() -> float:
        return check(name, "mistake", f"EX={name}") - passing()

    row(f"{name}: make check EX=", passing, 2.5)
    time_watching(name)
    row(f"{name}: cold, its first failure adds", failure_adds)
    row(f"{name}: a failure adds", failure_adds, 3)


def main() -> None:
    source, names = Path(sys.argv[1]), sys.argv[3:]
    shutil.rmtree(ROOT, ignore_errors=True)
    shutil.copytree(source / "chapters", CHAPTERS)
    ENV["TO"] = str(CHAPTERS)
    timed("src/tutor/tutor", "starters")

    def cold() -> float:
        return timed("make", "check")

    def edited() -> float:
        return check(names[0], "solution")

    print("The baseline compiles, links and runs a small file with the sanitizers.")
    print(f"{'From a saved edit to its verdict':<50}{'time':>8} {'baseline':>8}")
    row("cold: the first make check", cold)
    for name in names:
        time_exercise(name)
    row("make check", edited, 10)
    timed("src/tutor/tutor", "solutions")
    row("cold: make check, every exercise newly solved", cold)
    row("make check, every exercise solved", edited, 10)


if __name__ == "__main__":
    main()
