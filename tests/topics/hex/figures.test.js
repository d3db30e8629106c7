// The figures of chapters 4 and 8.
const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

/** @typedef {import("playwright-core").Locator} Locator */

after(book.closeBrowser);

/** @param {Locator} figure */
const asked = async (figure) =>
  JSON.parse(
    String(await figure.locator(".question pre").textContent()).match(/\{.*\}/)?.[0] ?? "",
  );
/** @param {Locator} figure */
const told = async (figure) => String(await figure.locator(".description").textContent());
/** @param {Locator} figure @param {string} name */
const press = (figure, name) => figure.getByRole("button", { name, exact: true }).click();

/** @param {Locator} figure @param {string} tip */
const handle = (figure, tip) => figure.locator(`.handle[aria-label*="${tip}"]`);
/** @param {Locator} figure */
const course = async (figure) => (await told(figure)).match(/\[\d,\d\]/g)?.join(" ");

/** @param {Locator} figure @param {string} tip */
async function pixelOf(figure, tip) {
  const box = await handle(figure, tip).locator(".knob").boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @param {Locator} figure @param {string} tip @param {number[]} to */
async function drag(figure, tip, [x, y]) {
  const { mouse } = figure.page();
  const from = await pixelOf(figure, tip);
  await mouse.move(from[0], from[1]);
  await mouse.down();
  await mouse.move(x, y);
  await mouse.up();
}

book.testFigure("river-map", "reaches all six neighbours by the arrow keys", async (figure) => {
  await press(figure, "Source beside its end");
  const keys = {
    ArrowRight: "[2,1]",
    ArrowLeft: "[0,1]",
    ArrowDown: "[1,0]",
    "Shift+ArrowUp": "[0,2]",
    "Shift+ArrowDown": "[2,0]",
  };
  for (const [key, cell] of Object.entries(keys)) {
    await handle(figure, "end").press(key);
    assert.equal(await course(figure), `[1,2] [1,1] ${cell}`);
    await press(figure, "Undo");
  }
  await handle(figure, "end").press("ArrowUp");
  assert.match(await told(figure), /There is no river/);
});

book.testFigure("river-map", "refuses to lead a river into itself, and says so", async (figure) => {
  await press(figure, "Gentle bends");
  const before = await course(figure);
  await handle(figure, "end").press("Shift+ArrowDown");
  assert.equal(await course(figure), before);
  assert.match(await figure.locator(".note").innerText(), /already runs through \[1,0\]/);
  await figure.locator(".stage").scrollIntoViewIfNeeded();
  await drag(figure, "end", await pixelOf(figure, "source"));
  assert.equal(await course(figure), before);
});

book.testFigure("river-map", "moves the source, and undoes it", async (figure) => {
  const before = await course(figure);
  await handle(figure, "source").press("ArrowRight");
  assert.equal(await course(figure), `[1,2] ${before}`);
  await press(figure, "Undo");
  assert.equal(await course(figure), before);
});

// At this tilt, the east side of [1,1] is nearer on the screen to the centres of the rows
// before and behind it than to its own.
book.testFigure("river-map", "leads the river to the cell under the pointer", async (figure) => {
  await press(figure, "Gentle bends");
  await figure.getByRole("slider", { name: "Tilt" }).fill("60");
  await handle(figure, "end").press("ArrowRight");
  await figure.locator(".stage").scrollIntoViewIfNeeded();
  const [x, y] = await pixelOf(figure, "end");
  await handle(figure, "end").press("ArrowLeft");
  const [west] = await pixelOf(figure, "end");
  await drag(figure, "end", [x + 0.47 * (x - west), y]);
  assert.match(String(await course(figure)), /\[0,1\] \[1,1\]$/);
});

book.testFigure("hex-river", "offers the question that it shows", async (figure) => {
  await figure.getByRole("slider", { name: "Step" }).fill("25");
  assert.match(await told(figure), /a step of 5\/24/);
  assert.equal((await asked(figure)).step, "5/24");
  await figure.locator(".mistake select").selectOption({ index: 1 });
  assert.equal((await asked(figure)).step, "1/6");
});

/**
 * In the page: paints a mesh, and counts the spots at which the last paint is not that of
 * the nearest triangle.
 * @param {Element} _ @param {{question: Question, tilt: number, turn: number}} view
 */
function misplacedPaint(_, { question, ...angles }) {
  const { vertices, triangles } = solve(question);
  const corners = vertices
    ? triangles.map((/** @type {number[]} */ it) => it.map((i) => vertices[i]))
    : triangles;
  const camera = new Camera(angles, [Math.sqrt(3) / 2, 1, 1]);
  /** @type {number[][][]} */
  const painted = [];
  const stage = { add() {}, trace: (/** @type {number[][]} */ spots) => painted.push(spots) };
  new Mesh(corners).draw(/** @type {any} */ (stage), camera, () => "land");
  const wrong = painted.filter(([p, q, r]) => {
    const [x, y] = [0, 1].map((axis) => 0.61 * p[axis] + 0.27 * q[axis] + 0.12 * r[axis]);
    const distances = painted.flatMap(([a, b, c]) => {
      const sides = [
        [b, c],
        [c, a],
        [a, b],
      ].map(([u, v]) => (u[0] - x) * (v[1] - y) - (u[1] - y) * (v[0] - x));
      const [i, j, k] = sides.map((it) => it / (sides[0] + sides[1] + sides[2]));
      return Math.min(i, j, k) > 1e-6 ? [i * a[2] + j * b[2] + k * c[2]] : [];
    });
    return distances[distances.length - 1] > Math.min(...distances) + 1e-4;
  });
  return wrong.length;
}

book.testFigure("hex-river", "paints the nearest triangle last", async (figure) => {
  const cell = { op: "hex.cell", in: "W", out: "E", solid: 1, depth: "1/3" };
  const map = {
    op: "hex.map",
    size: [2, 2],
    heights: [2, 0, 0, 1],
    rivers: [">E", "W>NE", null, "SW>"],
  };
  for (const question of [cell, map])
    for (const tilt of [45, 70])
      for (const turn of [-70, 0, 25])
        assert.equal(
          await figure.evaluate(misplacedPaint, { question, tilt, turn }),
          0,
          `${tilt}, ${turn}`,
        );
});
