"""Times `tiebreak-oracle solve` beside bench_fractions.py, on small questions."""

import json
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

QUESTIONS = 20_000
NODES = 6
REACH = 1000
ROUNDS = 5
TARGET = 10


def make_questions() -> str:
    dice = random.Random(1)

    def point() -> list[int]:
        return [dice.randint(-REACH, REACH), dice.randint(-REACH, REACH)]

    def question() -> str:
        route = [point() for _ in range(NODES)]
        fields = {"op": "route.closest", "route": route, "point": point()}
        return json.dumps(fields, separators=(",", ":")) + "\n"

    return "".join(question() for _ in range(QUESTIONS))


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str], questions: Path) -> tuple[float, bytes]:
    """The processor time of one whole run, start-up included, and its output."""
    with questions.open("rb") as source:
        before = children_seconds()
        answers = subprocess.check_output(command, stdin=source)
        return children_seconds() - before, answers


def main(oracle: str) -> None:
    peer = str(Path(__file__).with_name("bench_fractions.py"))
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        questions = Path(folder, "questions.jsonl")
        questions.write_text(make_questions())
        for _ in range(ROUNDS):
            ours.append(run([oracle, "solve"], questions))
            theirs.append(run([sys.executable, peer], questions))
    if len({answers for _, answers in ours + theirs}) != 1:
        sys.exit("The oracle and Python's fractions give different answers.")
    fast, slow = (min(runs)[0] / QUESTIONS * 1e6 for runs in (ours, theirs))
    verdict = "met" if slow / fast >= TARGET else "MISSED"
    print(f"route.closest, {NODES} nodes, JSON included; the answers agree")
    print(f"  tiebreak-oracle solve  {fast:6.1f} µs a question")
    print(f"  Python's fractions     {slow:6.1f} µs a question")
    print(f"  {slow / fast:.1f}× as fast (target {TARGET}×): {verdict}")


if __name__ == "__main__":
    main(sys.argv[1])
