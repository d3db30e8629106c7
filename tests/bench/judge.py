"""What judging in floats costs for each case, beside judging on integers."""

import json
import os
import sys
from pathlib import Path

TARGET = 2
ROUNDS = 5
WORK = Path("test-work/bench-judge")
ORACLE = "./tiebreak-oracle"


def seconds_a_case(op: str, options: list[str], program: str) -> float:
    """Processor time of one passing run, with the program's."""
    words = [ORACLE, "judge", "--op", op, "--count", "250", "--format", "json"]
    words += [*options, "--", "sh", "-c", program]
    verdict = WORK / "verdict"
    flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    saved = [(os.POSIX_SPAWN_OPEN, 1, str(verdict), flags, 0o644)]
    child = os.posix_spawn(words[0], words, os.environ, file_actions=saved)
    _, status, usage = os.wait4(child, 0)
    if status:
        sys.exit(f"this did not pass: {' '.join(words)}")
    asked: int = json.loads(verdict.read_text())["asked"]
    return float(usage.ru_utime + usage.ru_stime) / asked


def measure(op: str, options: list[str]) -> float:
    """The answers are recorded and played back, so the time is the judge's own."""
    answers = WORK / "answers"
    seconds_a_case(op, options, f"{ORACLE} solve {' '.join(options)} | tee {answers}")
    replay = f"cat >/dev/null; cat {answers}"
    return min(seconds_a_case(op, options, replay) for _ in range(ROUNDS))


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    print(f"The judge's own time a case; floats may take {TARGET}× that of integers")
    for op in ["rect.meets", "rect.overlap", "segment.intersect", "route.closest"]:
        whole = measure(op, [])
        line = f"  {op:<18} integers {whole * 1e6:4.0f} µs"
        for bits in ["32", "64"]:
            ratio = measure(op, ["--float", bits]) / whole
            met = "met" if ratio <= TARGET else "MISSED"
            line += f"   --float {bits} {ratio:4.2f}× ({met})"
        print(line, flush=True)


if __name__ == "__main__":
    main()
