"""Times Run in the workbench to its verdict, against a save under make watch."""

import json
import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from tutor import CHAPTERS, EDITS, ENV, ROOT, block, put, timed

ROUNDS = 9
MOST = 1.3
DIRECT = build_opener(ProxyHandler({}))


def until(program: "subprocess.Popen[str]", pattern: str) -> str:
    for line in program.stdout or []:
        if found := re.search(pattern, line):
            return found[0]
    sys.exit(f"{program.args!r} ended")


def watch_once(name: str, kind: str) -> float:
    """It runs only meanwhile, or it would grade the workbench's edits too."""
    command = ["src/tutor/tutor", "watch"]
    env = ENV | {"EX": name}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as watch:
        until(watch, "Watching")
        for _ in range(2):  # the first starts its runner
            time.sleep(0.1)
            put(name, kind)
            began = time.perf_counter()
            until(watch, f"(PASS|FAIL) {name}")
            seconds = time.perf_counter() - began
        watch.terminate()
    return seconds


def ask(address: str, action: str, **request: str) -> Any:
    with DIRECT.open(f"{address}api/{action}", json.dumps(request).encode()) as reply:
        return json.load(reply)


def run_once(address: str, name: str) -> float:
    """The two requests that Run makes, for an edit that moves every later line."""
    chapters = "".join(path.read_text() for path in CHAPTERS.glob("[0-9]*.md"))
    base = next(block("exercise", name).finditer(chapters))[2]
    code = f"{base}// run {next(EDITS)}\n"
    began = time.perf_counter()
    ask(address, "save", exercise=name, base=base, code=code)
    checked = ask(address, "check", exercise=name)
    if checked.get("code") != code:
        sys.exit(f"the workbench did not grade the edit: {checked}")
    return time.perf_counter() - began


def row(address: str, name: str, kind: str) -> None:
    rounds = [(watch_once(name, kind), run_once(address, name)) for _ in range(ROUNDS)]
    watch, run = (statistics.median(times) for times in zip(*rounds))
    what = f"{name}: {'a pass' if kind == 'solution' else 'a failure'}"
    verdict = f"at most {MOST:g}×: {'met' if run <= MOST * watch else 'MISSED'}"
    print(f"  {what:<36}{run:6.2f} s {watch:8.2f} s {run / watch:6.2f}×  {verdict}")


def main() -> None:
    source, names = Path(sys.argv[1]), sys.argv[2:]
    shutil.rmtree(ROOT, ignore_errors=True)
    shutil.copytree(source / "chapters", CHAPTERS)
    ENV.update(TO=str(CHAPTERS), PORT="0", OPEN="no")
    timed("src/tutor/tutor", "starters")
    print(f"{'From Run to its verdict':<38}{'time':>8} {'make watch':>10}")
    with subprocess.Popen(
        ["src/serve/serve"], env=ENV, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = until(server, r"http:\S+")
            for name in names:
                row(address, name, "solution")
                row(address, name, "mistake")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
