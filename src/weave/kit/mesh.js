// Triangles in space, y up, seen from above or at a tilt.
/* exported Camera, Mesh */

/** @typedef {(string | number)[]} Vertex [x, y, z], exact */
/** @typedef {{turn: number, tilt: number}} Angles in degrees; a tilt of 0 looks straight down */

class Camera {
  /** @param {Angles} angles @param {number[]} units the length of one unit on each axis */
  constructor({ turn, tilt }, units) {
    this.turn = (turn * Math.PI) / 180;
    this.tilt = (tilt * Math.PI) / 180;
    this.units = units;
  }

  /** @param {Angles} angles */
  static sliders(angles) {
    const slider = (
      /** @type {string} */ label,
      /** @type {"turn" | "tilt"} */ name,
      /** @type {number[]} */ [min, max],
    ) =>
      control.slider(label, angles[name], (to) => (angles[name] = to), {
        min,
        max,
        step: 5,
        text: `${angles[name]}°`,
      });
    return [slider("Tilt", "tilt", [0, 70]), slider("Turn", "turn", [-90, 90])];
  }

  /** @param {Vertex} vertex */
  place(vertex) {
    return vertex.map((part, axis) => toNumber(part) * this.units[axis]);
  }

  /** @param {Vertex} vertex @returns {number[]} a spot, and then how far away it is */
  see(vertex) {
    const [x, y, z] = this.place(vertex);
    const across = x * Math.cos(this.turn) - z * Math.sin(this.turn);
    const away = x * Math.sin(this.turn) + z * Math.cos(this.turn);
    const [cos, sin] = [Math.cos(this.tilt), Math.sin(this.tilt)];
    return [across, away * cos + y * sin, away * sin - y * cos];
  }

  /**
   * A world that holds these. Its shape is fixed, so the page keeps still as it turns.
   * @param {Vertex[]} vertices @param {number} spare @param {number} aspect @returns {Box}
   */
  frame(vertices, spare, aspect) {
    const [[x, wide], [y, high]] = [0, 1].map((axis) => {
      const all = vertices.map((vertex) => this.see(vertex)[axis]);
      const [least, most] = [Math.min(...all), Math.max(...all)];
      return [(least + most) / 2, (most - least) / 2 + spare];
    });
    const half = Math.max(high, wide / aspect);
    return [x - half * aspect, y - half, x + half * aspect, y + half];
  }

  /** A triangle's unit normal, upward if it runs clockwise. @param {Vertex[]} triangle */
  normal(triangle) {
    const [a, b, c] = triangle.map((vertex) => this.place(vertex));
    const [u, v] = [b, c].map((end) => end.map((part, axis) => part - a[axis]));
    const cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    return cross.map((part) => part / (Math.hypot(...cross) || 1));
  }

  /** A cliff does not, however its normal is rounded. @param {Vertex[]} triangle */
  facesDown(triangle) {
    return this.normal(triangle)[1] < -1e-9;
  }
}

/** A triangle as the camera sees it. */
class Facet {
  /** @param {Vertex[]} triangle @param {Camera} camera */
  constructor(triangle, camera) {
    this.triangle = triangle;
    this.spots = triangle.map((vertex) => camera.see(vertex));
    this.facesDown = camera.facesDown(triangle);
    const [a, b, c] = this.spots;
    this.area = Facet.area(a, b, c);
    this.least = [0, 1].map((axis) => Math.min(a[axis], b[axis], c[axis]));
    this.most = [0, 1].map((axis) => Math.max(a[axis], b[axis], c[axis]));
  }

  static SLIVER = 1e-9;

  /** Signed, and doubled. @param {Point} a @param {Point} b @param {Point} c */
  static area(a, b, c) {
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  }

  /** A spot's barycentric coordinates: none is negative inside. @param {Point} spot */
  weights(spot) {
    const [a, b, c] = this.spots;
    const areas = [Facet.area(spot, b, c), Facet.area(a, spot, c), Facet.area(a, b, spot)];
    return areas.map((area) => area / this.area);
  }

  /** How far away its plane is at a spot. @param {Point} spot */
  distance(spot) {
    return this.weights(spot).reduce((sum, weight, i) => sum + weight * this.spots[i][2], 0);
  }

  /** Whether the two overlap on the screen, with this one further away there. @param {Facet} other */
  isBehind(other) {
    for (let axis = 0; axis < 2; axis++)
      if (this.least[axis] >= other.most[axis] || other.least[axis] >= this.most[axis])
        return false;
    if (Math.min(Math.abs(this.area), Math.abs(other.area)) < Facet.SLIVER) return false;
    if (this.spots.every((spot) => spot[2] < other.distance(spot) + 1e-6)) return false;
    if (other.spots.every((spot) => spot[2] > this.distance(spot) - 1e-6)) return false;
    let shared = this.spots;
    for (let side = 0; side < 3; side++) {
      shared = shared.flatMap((from, i, all) => {
        const to = all[(i + 1) % all.length];
        const [near, far] = [from, to].map((spot) => other.weights(spot)[side] - Facet.SLIVER);
        const crossing = from.map((part, axis) => part + ((to[axis] - part) * near) / (near - far));
        return [...(near > 0 ? [from] : []), ...(near > 0 !== far > 0 ? [crossing] : [])];
      });
    }
    const middle = [0, 1].map(
      (axis) => shared.reduce((sum, it) => sum + it[axis], 0) / shared.length,
    );
    return shared.length > 2 && this.distance(middle) > other.distance(middle) + 1e-6;
  }

  /**
   * Each comes after all that it hides. Sorting by one distance would not do: a long
   * slope can be further than a small triangle on the whole, and still hide it.
   * @param {Facet[]} facets
   */
  static backToFront(facets) {
    const waiting = new Set(facets);
    /** @type {Facet[]} */
    const order = [];
    const place = (/** @type {Facet} */ facet) => {
      if (!waiting.delete(facet)) return;
      for (const other of waiting) if (other.isBehind(facet)) place(other);
      order.push(facet);
    };
    facets.forEach(place);
    return order;
  }
}

class Mesh {
  static SUN = [-0.5, 0.75, 0.43];

  /** @param {Vertex[][]} triangles */
  constructor(triangles) {
    this.triangles = triangles;
  }

  /** The same for a triangle whichever vertex it starts at. @param {Vertex[]} triangle */
  static name([a, b, c]) {
    return [`${a} ${b} ${c}`, `${b} ${c} ${a}`, `${c} ${a} ${b}`].sort()[0];
  }

  /** Its triangles that the other mesh does not have. @param {Mesh} other */
  beyond(other) {
    const theirs = new Set(other.triangles.map(Mesh.name));
    return this.triangles.filter((triangle) => !theirs.has(Mesh.name(triangle)));
  }

  /** The edges that an odd number of triangles share, by name. */
  border() {
    /** @type {Map<string, Vertex[]>} */
    const edges = new Map();
    for (const [a, b, c] of this.triangles) {
      for (const edge of [
        [a, b],
        [b, c],
        [c, a],
      ]) {
        const name = edge.map(String).sort().join(" ");
        if (!edges.delete(name)) edges.set(name, edge);
      }
    }
    return edges;
  }

  /** Its border, where the true mesh has none. @param {Mesh} truth */
  cracks(truth) {
    const rim = truth.border();
    return [...this.border()].filter(([name]) => !rim.has(name)).map(([, edge]) => edge);
  }

  /**
   * The nearest point of the mesh that shows at a spot, if any does.
   * @param {Camera} camera @param {Point} spot @returns {Vertex | undefined}
   */
  pointAt(camera, spot) {
    const [hit] = this.triangles
      .map((triangle) => new Facet(triangle, camera))
      .filter(
        (it) => Math.abs(it.area) > Facet.SLIVER && Math.min(...it.weights(spot)) > -Facet.SLIVER,
      )
      .sort((a, b) => a.distance(spot) - b.distance(spot));
    const part = (/** @type {number} */ axis) =>
      hit
        .weights(spot)
        .reduce((sum, weight, i) => sum + weight * toNumber(hit.triangle[i][axis]), 0);
    return hit && [0, 1, 2].map(part);
  }

  /**
   * Paints from far to near, and then, in red, whatever faces the ground.
   * @param {Stage} stage @param {Camera} camera @param {(triangle: Vertex[]) => string} styleOf
   */
  draw(stage, camera, styleOf) {
    const facets = Facet.backToFront(this.triangles.map((it) => new Facet(it, camera)));
    facets.sort((a, b) => Number(a.facesDown) - Number(b.facesDown));
    for (const { triangle, spots, facesDown } of facets) {
      const up = facesDown ? -1 : 1;
      const normal = camera.normal(triangle);
      const light = up * normal.reduce((sum, part, axis) => sum + part * Mesh.SUN[axis], 0);
      const style = `--light: ${Math.round(74 + 26 * light)}%`;
      const colour = up > 0 ? styleOf(triangle) : "wrong";
      stage.add("path", { class: `facet ${colour}`, style, d: `${stage.trace(spots)}Z` });
    }
  }

  /**
   * Marks this mesh's cracks, and tells the reader how it differs from the truth.
   * @param {View} view @param {Stage} stage @param {Camera} camera @param {Mesh} truth
   */
  judge(view, stage, camera, truth) {
    const cracks = this.cracks(truth);
    for (const edge of cracks)
      stage.line(
        edge.map((vertex) => camera.see(vertex)),
        "wrong crack",
      );
    const missing = truth.beyond(this).length;
    const spare = this.triangles.length - (truth.triangles.length - missing);
    const flipped = this.triangles.filter((triangle) => camera.facesDown(triangle)).length;
    const faults = [
      missing && `It lacks ${missing} of the ${truth.triangles.length} true triangles.`,
      spare && `It has ${spare} triangles that should not be there.`,
      cracks.length && `The ${cracks.length} red edges are not shared by exactly two triangles.`,
      flipped && `The ${flipped} red triangles face the ground.`,
    ].filter(Boolean);
    view.verdict(!faults.length, faults.join(" ") || "It gets this mesh right.");
  }
}
