// A figure describes all of itself after every change. Patching the page to match,
// and not rebuilding it, keeps the focus and a drag in progress. Strings only ever
// become text nodes and attribute values.
/* exported el, mark, patchChildren */

/** @typedef {Record<string, any>} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children: Part[], dom?: any}} Part */
/** @typedef {Part | string | number | bigint | null | undefined | false} Content */

/**
 * An element. `key` tells it from its siblings, `on…` are handlers, and `template` is
 * copied in as its content.
 * @param {string} tag @param {Attributes} attributes @param {(Content | Content[])[]} contents
 * @returns {Part}
 */
function el(tag, attributes = {}, ...contents) {
  /** @type {Part[]} */
  const children = [];
  for (const content of contents.flat()) {
    if (content === null || content === undefined || content === false) continue;
    const isPart = typeof content === "object";
    children.push(isPart ? content : el("#text", { data: String(content) }));
  }
  return { tag, attributes, children };
}

/** Text in a style of the stage. @param {string} style @param {Content[]} contents */
function mark(style, ...contents) {
  return el("span", { class: `mark ${style}` }, contents);
}

/** @param {Element} parent @param {Part} part */
function createNode(parent, { tag, attributes }) {
  if (tag === "#text") return document.createTextNode("");
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const node = document.createElementNS(space, tag);
  if (attributes.template) node.append(attributes.template.content.cloneNode(true));
  return node;
}

/** @param {any} node @param {Attributes} before @param {Attributes} after */
function patchAttributes(node, before, after) {
  for (const name in before) if (!(name in after)) patchAttribute(node, name, undefined);
  for (const name in after) {
    // What the reader is typing may differ from the state, and must be left alone.
    const idle = name === "value" && node !== document.activeElement;
    const typing = name === "value" && !idle && node.type === "text";
    if (!typing && (idle || after[name] !== before[name])) patchAttribute(node, name, after[name]);
  }
}

/** @param {any} node @param {string} name @param {any} value */
function patchAttribute(node, name, value) {
  if (name === "key" || name === "template") return;
  if (/^(on.*|value|checked|data)$/.test(name)) node[name] = value ?? null;
  else if (value === undefined || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

/** @param {Element} parent @param {Part[]} before @param {Part[]} after */
function patchChildren(parent, before, after) {
  const keyOf = (/** @type {Part} */ part, /** @type {number} */ index) =>
    `${part.tag} ${part.attributes.key ?? index}`;
  const stale = new Map(before.map((part, index) => [keyOf(part, index), part]));
  const kept = after.map((part, index) => {
    const old = stale.get(keyOf(part, index));
    stale.delete(keyOf(part, index));
    return old;
  });
  const staying = new Set(kept);
  for (const old of before) if (!staying.has(old)) old.dom.remove();

  let next = parent.firstChild;
  after.forEach((part, index) => {
    const old = kept[index];
    part.dom = old?.dom ?? createNode(parent, part);
    if (part.dom === next) next = part.dom.nextSibling;
    else parent.insertBefore(part.dom, next);
    patchChildren(part.dom, old?.children ?? [], part.children);
    patchAttributes(part.dom, old?.attributes ?? {}, part.attributes);
  });
}
