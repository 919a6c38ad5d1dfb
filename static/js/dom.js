/** Building and patching the page. Text is only ever set as text. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */

/**
 * An element, named like "button.primary.wide". Attributes that are false or missing are left off.
 * @param {string} name
 * @param {Record<string, any>} [attributes]
 * @param {...Child} children
 */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  const { class: more, onclick, onsubmit, ...rest } = attributes;
  if (classes.length || more) element.className = [...classes, more || ""].join(" ").trim();
  for (const [key, value] of Object.entries(rest)) {
    if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  element.onclick = onclick ?? null;
  element.onsubmit = onsubmit ?? null;
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child != null && child !== "")
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * Make `parent` hold `children`, keeping its elements where it can: a redraw between a finger's
 * going down and coming up must not lose the tap, nor move the focus or the scroll.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const wanted = nodes(children);
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (old instanceof Element && fresh instanceof Element) update(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Element} old @param {Element} fresh */
function update(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    old.onclick = fresh.onclick;
    old.onsubmit = fresh.onsubmit;
  }
  patch(old, [...fresh.childNodes]);
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The JSON that a template put in a script element. @param {string} id */
export const embedded = (id, page = document) =>
  JSON.parse(page.getElementById(id)?.textContent ?? "");
