"""Shapely's intersection of two segments, for the judge.

tiebreak-oracle judge --op segment.intersect --float 64 --order=any \\
    --tolerance 1e-9 -- python3 with_shapely.py
"""

import importlib
import json
import sys

geometry = importlib.import_module("shapely.geometry")  # it has no type hints

for line in sys.stdin:
    question = json.loads(line)
    a, b = (
        geometry.Point(start) if start == end else geometry.LineString([start, end])
        for start, end in (question["a"], question["b"])
    )
    points = list(a.intersection(b).coords)
    contact = ["none", "point", "segment"][len(points)]
    print(json.dumps({"contact": contact, "points": points}))
