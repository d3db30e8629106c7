// The workbench's server: its guards, and how it starts and stops.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { test, before, after } = require("node:test");
const { setTimeout: pause } = require("node:timers/promises");
const { Served } = require("./served");

if (process.env.PAGE) process.exit();

const copy = new Served("serve");
const NAME = "tile-first";
const STARTER = copy.code(NAME);
const EDIT = JSON.stringify({ exercise: NAME, base: STARTER, code: "// got in\n" });

before(() => copy.start());
after(() => copy.stop());

/**
 * With the path as it is given, which fetch() would tidy.
 * @param {string} path @param {Record<string, string>} headers @param {string} [body]
 * @returns {Promise<{status?: number, headers: http.IncomingHttpHeaders, text: string}>}
 */
function send(path, headers = {}, body = undefined, method = body ? "POST" : "GET") {
  const { hostname, port } = copy.address;
  return new Promise((resolve, reject) => {
    const request = http.request(
      { hostname, port, path, method, headers, agent: false },
      async (it) => {
        let text = "";
        for await (const part of it) text += part;
        resolve({ status: it.statusCode, headers: it.headers, text });
      },
    );
    request.on("error", reject).end(body);
  });
}

/** @param {string} rest */
const at = (rest) => copy.address.pathname + rest;

/** Neither a page nor an edit. @param {string} start @param {Record<string, string>} headers */
async function assertForbidden(start, headers) {
  assert.equal((await send(`${start}index.html`, headers)).status, 403);
  assert.equal((await send(`${start}api/save`, headers, EDIT)).status, 403);
  assert.equal(copy.code(NAME), STARTER);
}

/** Those that were started with this copy's settings. @param {Served} served */
function processesOf(served) {
  const has = (/** @type {string} */ id) => {
    try {
      const [file, mark] = [`/proc/${id}/environ`, `TIEBREAK_ROOT=${served.root}\0`];
      return (
        fs.readlinkSync(`/proc/${id}/cwd`) === process.cwd() && fs.readFileSync(file).includes(mark)
      );
    } catch {
      return false; // it has ended, or is not ours
    }
  };
  return fs.readdirSync("/proc").filter((it) => /^\d+$/.test(it) && has(it));
}

/** @param {() => unknown} holds */
async function until(holds) {
  for (let tries = 0; !holds(); tries++) {
    assert.ok(tries < 2400, `never: ${holds}`);
    await pause(50);
  }
}

test("it listens on loopback alone", () => {
  const port = Number(copy.address.port).toString(16).toUpperCase().padStart(4, "0");
  const tables = ["/proc/net/tcp", "/proc/net/tcp6"].filter(fs.existsSync);
  const rows = tables.flatMap((it) => fs.readFileSync(it, "utf8").split("\n"));
  const listening = rows.map((it) => it.trim().split(/\s+/)).filter((it) => it[3] === "0A");
  const ours = listening.map((it) => it[1]).filter((it) => it.endsWith(`:${port}`));
  assert.deepEqual(ours, [`0100007F:${port}`]);
});

test("it needs the whole token", async () => {
  const token = at("").slice(1, -1);
  assert.match(token, /^[\da-f]{32}$/);
  const changed = token.slice(0, -1) + (token.endsWith("0") ? "1" : "0");
  for (const start of ["/", `/${changed}/`, `/${token.slice(0, -1)}/`, `/${token}0/`])
    await assertForbidden(start, {});
  assert.equal((await send(at("index.html"))).status, 200);
});

test("it answers only to its own Host", async () => {
  const { port } = copy.address;
  for (const host of [
    `example.test:${port}`,
    `localhost.example.test:${port}`,
    "127.0.0.1:1",
    "localhost",
  ])
    await assertForbidden(at(""), { host });
  assert.equal((await send(at(""), { host: `localhost:${port}` })).status, 200);
});

test("it answers only its own Origin, and never invites another", async () => {
  const { origin: own } = copy.address;
  for (const origin of ["http://example.test", "null", "http://127.0.0.1:1", `${own}.example.test`])
    await assertForbidden(at(""), { origin });
  const replies = [
    await send(at("api/state"), { origin: own }, "{}"),
    await send(at("api/save"), {}, undefined, "OPTIONS"),
  ];
  assert.deepEqual(
    replies.map((it) => it.status),
    [200, 405],
  );
  for (const { headers } of replies)
    assert.doesNotMatch(Object.keys(headers).join(), /access-control/);
  assert.equal(replies[0].headers["referrer-policy"], "same-origin");
  assert.match(String(replies[0].headers["content-security-policy"]), /frame-ancestors 'none'/);
});

test("it limits a request's size", async () => {
  const most = 256 << 10;
  assert.equal((await send(at("api/state"), {}, "{}".padEnd(most))).status, 200);
  const large = await send(
    at("api/save"),
    { "content-length": String(most + 1) },
    undefined,
    "POST",
  );
  assert.equal(large.status, 413);
  assert.match(large.text, /256 KB/);
  assert.equal(
    (await send(at("api/save"), { "transfer-encoding": "chunked" }, undefined, "POST")).status,
    411,
  );
});

test("it serves no file outside the book", async (t) => {
  const link = "html/outside.txt";
  fs.symlinkSync(path.resolve("Makefile"), link);
  t.after(() => fs.rmSync(link));
  const ways = ["../Makefile", "%2e%2e/Makefile", "assets/../../Makefile", "..%2fMakefile"];
  for (const rest of [
    ...ways,
    path.resolve("Makefile"),
    "outside.txt",
    "../live/runtime.o",
    "assets",
  ])
    assert.equal((await send(at(rest))).status, 404, rest);
});

test("a bad request gets its reason, and changes nothing", async () => {
  for (const body of ["nonsense", "[]", '{"code":"\\u0000"}'])
    assert.equal((await send(at("api/save"), {}, body)).status, 400, body);
  assert.equal((await send(at("api/other"), {}, "{}")).status, 404);
  assert.equal((await send(at("api/save"))).status, 404);
  assert.match((await copy.ask("save", { exercise: "../x" })).error, /no exercise "..\/x"/);
  assert.match((await copy.ask("save", { exercise: NAME, code: "int a;\n" })).error, /base/);
  assert.equal(copy.code(NAME), STARTER);
});

test("a block that is not UTF-8 can be replaced, and is backed up", async () => {
  const { file } = copy.find("exercise", "tile-guess");
  copy.write("tile-guess", "// caf\x01\n");
  fs.writeFileSync(
    file,
    fs.readFileSync(file).map((byte) => (byte === 1 ? 0xe9 : byte)),
  );
  const { exercises } = await copy.ask("state", {});
  const base = exercises.find((/** @type {any} */ it) => it.name === "tile-guess").code;
  assert.match(
    (await copy.ask("save", { exercise: "tile-guess", base, code: "int a;\n" })).backup,
    /saved/,
  );
  assert.equal(copy.code("tile-guess"), "int a;\n");
});

test("a port in use, and other bad settings, get a clear message", async () => {
  const other = new Served("other");
  const { port } = copy.address;
  await assert.rejects(
    other.start({ PORT: port }),
    RegExp(`status 1: .*port ${port}: it is in use[^]*PORT=`),
  );
  await assert.rejects(other.start({ PORT: "70000" }), /status 2: PORT=70000/);
  await assert.rejects(other.start({ OPEN: "maybe" }), /status 2: OPEN=maybe/);
  await assert.rejects(other.start({ FIGURE: "none" }), /status 2: FIGURE=none/);
  await until(() => !processesOf(other).length);
});

test("it opens the browser at the chosen place, without showing other users the token", async (t) => {
  const other = new Served("other");
  const told = path.resolve(other.root, "told");
  fs.writeFileSync(path.join(other.root, "xdg-open"), `#!/bin/sh\nprintf %s "$1" >"${told}"\n`, {
    mode: 0o755,
  });
  const PATH = path.resolve(other.root) + path.delimiter + process.env.PATH;
  t.after(() => other.stop());
  await other.start({ PATH, FIGURE: "rectangles" });
  const first = other.address;
  assert.match(first.href, /02-rectangles.html#figure:rectangles$/);
  await other.stop();
  assert.ok(!fs.existsSync(told));

  await other.start({ PATH, OPEN: "", EX: NAME });
  await until(() => fs.existsSync(told) && fs.statSync(told).size);
  const file = fs.readFileSync(told, "utf8");
  assert.equal(fs.statSync(file).mode & 0o077, 0);
  assert.ok(fs.readFileSync(file, "utf8").includes(`${other.address.href}"`));
  assert.match(other.address.href, /00-start.html#exercise:tile-first$/);
  assert.notEqual(path.dirname(other.address.pathname), path.dirname(first.pathname));
  await other.stop();
  assert.ok(!fs.existsSync(file));
});

test("Ctrl+C, or a kill, leaves no process, even of code that hangs", async (t) => {
  for (const [signal, command] of /** @type {const} */ ([
    ["SIGINT", "make -s -o weave serve"],
    ["SIGKILL", undefined],
  ])) {
    const other = new Served("other");
    t.after(() => other.stop());
    const sign = path.resolve(other.root, "running");
    const hang = `fclose(fopen("${sign}", "w")); for (;;) pause();`;
    other.write(
      NAME,
      `int pause(void);\nint32_t tile_of(int32_t pixel, int32_t size) { ${hang} }\n`,
    );
    await other.start({}, command);
    other.ask("check", { exercise: NAME }).catch(() => {});
    await until(() => fs.existsSync(sign));
    const base = other.code("tile-guess");
    assert.equal(
      (await other.ask("save", { exercise: "tile-guess", base, code: "" })).code,
      "",
      "saving waits",
    );
    assert.ok(processesOf(other).length > 3);
    await other.stop(signal);
    if (signal === "SIGKILL") await until(() => !processesOf(other).length);
    assert.deepEqual(processesOf(other), []);
  }
});

test("without CodeMirror, make serve says what to install", () => {
  const command = "make -s -W src/serve/page/workbench.css live/workbench.js CODEMIRROR=none";
  return assert.rejects(
    new Served("other").start({}, command),
    /needs CodeMirror.*libjs-codemirror/,
  );
});
