"""Exact answers in Python's fractions, with its lists in an order of its own."""

import json
import sys
from fractions import Fraction
from typing import Any

Numbers = list[Fraction]
Answer = dict[str, Any]
SIZED = "--rects=xywh" in sys.argv


def corners(rect: list[float]) -> Numbers:
    x, y, far_x, far_y = map(Fraction, rect)
    return [x, y, x + far_x, y + far_y] if SIZED else [x, y, far_x, far_y]


def overlap(a: Numbers, b: Numbers) -> Answer:
    x1, y1, x2, y2 = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
    if x1 > x2 or y1 > y2:
        return {"contact": "none", "rect": None}
    rect = [x1, y1, x2 - x1, y2 - y1] if SIZED else [x1, y1, x2, y2]
    contact = ["point", "segment", "area"][(x1 < x2) + (y1 < y2)]
    return {"contact": contact, "rect": [str(number) for number in rect]}


def side(a: Numbers, b: Numbers, p: Numbers) -> Fraction:
    return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])


def intersect(a: Numbers, b: Numbers, c: Numbers, d: Numbers) -> Answer:
    start, end = side(c, d, a), side(c, d, b)
    points = []
    if start * end <= 0 and side(a, b, c) * side(a, b, d) <= 0:
        first, last = max(min(a, b), min(c, d)), min(max(a, b), max(c, d))
        if start != end:
            points = [[p + (q - p) * start / (start - end) for p, q in zip(a, b)]]
        elif first <= last:
            points = [last, first] if first < last else [first]
    contact = ["none", "point", "segment"][len(points)]
    return {"contact": contact, "points": [[float(x), float(y)] for x, y in points]}


def answer(q: Answer) -> Answer:
    if q["op"] == "rect.overlap":
        return overlap(corners(q["a"]), corners(q["b"]))
    if q["op"] == "rect.contains":
        x1, y1, x2, y2 = corners(q["rect"])
        return {"contains": x1 <= q["point"][0] < x2 and y1 <= q["point"][1] < y2}
    if q["op"] == "rect.pairs":
        rects = q["rects"]
        pairs = [
            [j, i]
            for j, b in enumerate(rects)
            for i, a in enumerate(rects[:j])
            if overlap(a, b)["rect"]
        ]
        return {"pairs": pairs * (2 if "twice" in sys.argv else 1)}
    return intersect(*([Fraction(x), Fraction(y)] for x, y in q["a"] + q["b"]))


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))))
