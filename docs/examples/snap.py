"""Snaps a point to a route, as a game might. It has a bug for the judge to find."""

import json
import sys

Point = tuple[float, float]


def snap(route: list[Point], p: Point) -> dict[str, object]:
    candidates = []
    for segment, ((ax, ay), (bx, by)) in enumerate(zip(route, route[1:])):
        dx, dy = bx - ax, by - ay
        length2 = dx * dx + dy * dy
        t = ((p[0] - ax) * dx + (p[1] - ay) * dy) / length2 if length2 else 0.0
        t = min(t, 1.0)
        x, y = ax + t * dx, ay + t * dy
        candidates.append(((p[0] - x) ** 2 + (p[1] - y) ** 2, segment, t, [x, y]))
    dist2, segment, t, point = min(candidates)
    return {"segment": segment, "t": t, "point": point, "dist2": dist2}


for line in sys.stdin:
    question = json.loads(line)
    print(json.dumps(snap(question["route"], question["point"])))
