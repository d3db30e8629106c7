"""Measures `make why` on pairs of files, NAME--N.wrong.c and NAME--N.fixed.c.

A line is faulty if the repair changes it, or adds lines right beside it.
"""

import difflib
import json
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path("test-work/bench-why")
BOOK = {"TIEBREAK_ROOT": str(ROOT), "TIEBREAK_WORK": str(ROOT / "grading")}
ENV = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "SHOW"))} | BOOK


class Result(NamedTuple):
    suspect: str  # "faulty", "innocent" or "none"
    named: bool
    call_shown: bool
    ratio: float
    processor_ratio: float


def timed(*command: str, **settings: str) -> tuple[str, float, float]:
    began, used = time.perf_counter(), sum(os.times()[2:4])
    done = subprocess.run(command, env=ENV | settings, capture_output=True, text=True)
    sys.stderr.write(done.stderr)
    if done.returncode:
        sys.exit(f"{command[0]} {settings} gave {done.returncode}")
    return done.stdout, time.perf_counter() - began, sum(os.times()[2:4]) - used


def baseline(compiler: str) -> tuple[float, float]:
    source, program = ROOT / "small.c", ROOT / "small"
    source.write_text('#include <stdio.h>\nint main(void) { puts("hello"); }\n')
    flags = ["-g", "-fsanitize=address,undefined", "-o", str(program), str(source)]
    runs = [timed(*shlex.split(compiler), *flags), timed(str(program))]
    return sum(run[1] for run in runs), sum(run[2] for run in runs)


def put(name: str, code: str) -> int:
    """Saves code as an exercise, and gives the number of its first line."""
    block = re.compile(rf"(^```c exercise={name}(?: .*)?\n)(?:.*\n)*?(```$)", re.M)
    for path in ROOT.glob("chapters/[0-9]*.md"):
        text = path.read_text()
        if found := block.search(text):
            path.write_text(text[: found.end(1)] + code + text[found.start(2):])
            return text.count("\n", 0, found.end(1)) + 1
    sys.exit(f"There is no exercise {name}.")


def faulty_lines(wrong: str, fixed: str) -> set[int]:
    old, new = ([s.strip() for s in code.splitlines()] for code in (wrong, fixed))
    lines: set[int] = set()
    for tag, start, end, _, _ in difflib.SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            lines |= set(range(start, end)) or {start - 1, start}
    return lines


def measure(path: Path, compiler: str) -> Result | None:
    name, wrong = path.name.split("--")[0], path.read_text()
    fixed = path.with_name(path.name.replace(".wrong.", ".fixed.")).read_text()
    first = put(name, wrong)
    base, base_used = baseline(compiler)
    said, seconds, used = timed("src/why/why", EX=name, FORMAT="json", SHOW="edit")
    report: dict[str, Any] = json.loads(said)
    if report["passed"]:
        print(f"  {path.name:<36}passes, so it is left out")
        return None
    suspect = "none"
    if report["suspects"]:
        hit = report["suspects"][0]["line"] - first in faulty_lines(wrong, fixed)
        suspect = "faulty" if hit else "innocent"
    if suspect != "faulty" or os.environ.get("SHOW"):
        print(f"  {path.name:<36}{suspect:<9}{used:5.1f} s  {report['mistake'] or ''}")
        for line in report.get("edit", []):
            print(f"      {line['line'] - first + 1:>3}  {line['new']}", flush=True)
    named, shown = bool(report["mistake"]), bool(report["call"])
    return Result(suspect, named, shown, seconds / base, used / base_used)


def row(what: str, count: int, total: int, target: str = "") -> None:
    print(f"  {what:<48}{count:>4} of {total} {count / total:5.0%}  {target}".rstrip())


def main(source: str, compiler: str, *places: str) -> None:
    shutil.rmtree(ROOT / "chapters", ignore_errors=True)
    shutil.copytree(f"{source}/chapters", ROOT / "chapters")
    paths = [
        path
        for place in map(Path, places)
        for path in (sorted(place.glob("*.wrong.c")) if place.is_dir() else [place])
        if path.with_name(path.name.replace(".wrong.", ".fixed.")).exists()
    ]
    if not paths:
        sys.exit(f"{' '.join(places)}: no NAME--N.wrong.c with a NAME--N.fixed.c")
    print(f"make why, on {len(paths)} wrong attempts")
    timed("src/why/why", EX=paths[0].name.split("--")[0])  # builds the library
    results = [result for path in paths if (result := measure(path, compiler))]
    if not results:
        sys.exit("Every one of them passes.")
    total = len(results)
    faulty = sum(r.suspect == "faulty" for r in results)
    helped = sum(r.suspect == "faulty" or r.named for r in results)
    innocent = sum(r.suspect == "innocent" for r in results)
    row("The first suspect is a faulty line", faulty, total)
    row("That, or a known mistake is named", helped, total, "at least 75%")
    row("The first suspect is an innocent line", innocent, total, "at most 10%")
    row("The failing call is shown", sum(r.call_shown for r in results), total, "all")
    ratios = [r.ratio for r in results]
    used = statistics.median(r.processor_ratio for r in results)
    print(
        f"  Median time: {statistics.median(ratios):.1f} baseline compiles (at most 30)"
        f"; by processor time, {used:.1f}; slowest, {max(ratios):.0f}"
    )


main(*sys.argv[1:])
