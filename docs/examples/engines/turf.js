// Turf's crossing of two lines, and its point in a polygon, for the judge.
//
//     npm ci
//     tiebreak-oracle judge --op rect.contains --float 64 --limit 90 -- node turf.js
const { booleanPointInPolygon } = require("@turf/boolean-point-in-polygon");
const { lineIntersect } = require("@turf/line-intersect");
const readline = require("node:readline");

/** @param {number[][]} coordinates */
const line = (coordinates) => ({ type: "LineString", coordinates });

/** @param {{a: number[][], b: number[][]}} question */
function intersect({ a, b }) {
  const points = lineIntersect(line(a), line(b)).features.map((f) => f.geometry.coordinates);
  return { contact: ["none", "point", "segment"][points.length], points };
}

/** @param {{rect: number[], point: number[]}} question */
function contains({ rect: [x1, y1, x2, y2], point }) {
  const ring = [[x1, y1], [x2, y1], [x2, y2], [x1, y2], [x1, y1]];
  return { contains: booleanPointInPolygon(point, { type: "Polygon", coordinates: [ring] }) };
}

readline.createInterface({ input: process.stdin }).on("line", (text) => {
  const question = JSON.parse(text);
  console.log(JSON.stringify(question.rect ? contains(question) : intersect(question)));
});
