"""Answers route.closest questions as the oracle does, with Python's fractions.

It neither validates a question nor checks a certificate, and the oracle does both.
"""

import json
import sys
from fractions import Fraction
from itertools import pairwise

Vector = tuple[Fraction, Fraction]
Candidate = tuple[Fraction, Vector, Fraction]

ZERO, ONE = Fraction(0), Fraction(1)


def candidate(a: Vector, b: Vector, p: Vector) -> Candidate:
    """The t, spot and squared distance of one segment."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = (p[0] - a[0]) * dx + (p[1] - a[1]) * dy
    raw = ZERO if a == b else along / (dx * dx + dy * dy)
    t = min(max(raw, ZERO), ONE)
    x, y = a[0] + t * dx, a[1] + t * dy
    gap_x, gap_y = p[0] - x, p[1] - y
    return t, (x, y), gap_x * gap_x + gap_y * gap_y


def answer(line: str) -> str:
    question = json.loads(line)
    nodes = [(Fraction(x), Fraction(y)) for x, y in question["route"]]
    point = (Fraction(question["point"][0]), Fraction(question["point"][1]))
    candidates = [candidate(a, b, point) for a, b in pairwise(nodes)]
    segment = min(range(len(candidates)), key=lambda i: candidates[i][2])
    t, (x, y), dist2 = candidates[segment]
    spot = [str(x), str(y)]
    fields = {"segment": segment, "t": str(t), "point": spot, "dist2": str(dist2)}
    return json.dumps(fields, separators=(",", ":"))


if __name__ == "__main__":
    sys.stdout.writelines(answer(line) + "\n" for line in sys.stdin)
