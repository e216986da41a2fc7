// Making elements, and bringing those on the page up to date. Text only ever becomes text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @param {string} name A tag and its classes, as in "p.note.dim"
 * @param {Attributes} [attributes] Those that begin with "--" are CSS variables
 * @param {Child[]} children
 */
export function html(name, attributes = {}, ...children) {
  const [tag = "", ...classes] = name.split(".");
  return filled(document.createElement(tag), classes, attributes, children);
}

/**
 * @param {string | undefined} address within the hall; without one, the children stay as they are
 * @param {Child[]} children
 */
export function linked(address, ...children) {
  return address ? [html("a", { href: address, "data-address": address }, ...children)] : children;
}

/**
 * @param {string} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(name, attributes = {}, ...children) {
  const [tag = "", ...classes] = name.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return filled(element, classes, attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, classes, attributes, children) {
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * Changes only what differs, so focus, scrolling and running animations are left alone.
 * @param {Node} parent
 * @param {Node[]} wanted
 */
export function updateChildren(parent, wanted) {
  const unclaimed = new Set(parent.childNodes);
  const children = wanted.map((node) => {
    const old = [...unclaimed].find((each) => identity(each) === identity(node));
    if (!old) return node;
    unclaimed.delete(old);
    update(old, node);
    return old;
  });
  for (const old of unclaimed) old.remove();
  children.forEach((child, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.tagName}.${node.classList[0]}` : node.nodeName;
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function update(old, wanted) {
  if (old.isEqualNode(wanted)) return;
  if (!(old instanceof HTMLElement || old instanceof SVGElement)) {
    old.nodeValue = wanted.nodeValue;
    return;
  }
  const model = /** @type {HTMLElement} */ (wanted);
  for (const name of old.getAttributeNames()) {
    if (!model.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The security policy forbids setting the attribute itself.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  updateChildren(old, [...model.childNodes]);
}
