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


def baseline(compiler: list[str]) -> float:
    source, program = ROOT / "small.c", ROOT / "small"
    source.write_text('#include <stdio.h>\nint main(void) { puts("hello"); }\n')
    flags = ["-g", "-fsanitize=address,undefined", "-o", str(program), str(source)]
    return timed(*compiler, *flags) + timed(str(program))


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


def median(job: Callable[[], float]) -> float:
    return statistics.median(job() for _ in range(ROUNDS))


def watched(name: str) -> float:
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
        seconds = median(once)
        watch.terminate()
    return seconds


def main() -> None:
    source, compiler, names = Path(sys.argv[1]), shlex.split(sys.argv[2]), sys.argv[3:]
    shutil.rmtree(ROOT, ignore_errors=True)
    shutil.copytree(source / "chapters", CHAPTERS)
    ENV["TO"] = str(CHAPTERS)
    timed("src/tutor/tutor", "starters")
    base = median(lambda: baseline(compiler))

    def row(what: str, seconds: float, most: float = 0) -> None:
        verdict = f"at most {most:g}×: {'met' if seconds <= most * base else 'MISSED'}"
        figures = f"{seconds:6.2f} s {seconds / base:6.1f}×"
        print(f"  {what:<52}{figures}  {verdict if most else ''}".rstrip(), flush=True)

    print("From a saved edit to its verdict")
    row("baseline: compile, link and run with sanitizers", base)
    row("cold: the first make check", timed("make", "check"))
    for name in names:
        passing = median(lambda: check(name, "solution", f"EX={name}"))
        row(f"{name}: make watch", watched(name), 1.5)
        row(f"{name}: make check EX=", passing, 2.5)
        first = check(name, "mistake", f"EX={name}")
        row(f"{name}: cold, its first failure adds", first - passing)
        failing = median(lambda: check(name, "mistake", f"EX={name}"))
        row(f"{name}: a failure adds", failing - passing, 3)
        check(name, "solution", f"EX={name}")
    row("make check", median(lambda: check(names[0], "solution")), 10)
    timed("src/tutor/tutor", "solutions")
    row("cold: make check, every exercise newly solved", timed("make", "check"))
    solved = median(lambda: check(names[0], "solution"))
    row("make check, every exercise solved", solved, 10)


if __name__ == "__main__":
    main()
