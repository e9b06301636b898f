// Makes and changes elements. Text only ever becomes a text node, so nobody's name can be markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function drawing(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {string} label @param {() => void} press @param {string} style */
export function button(label, press, style = '') {
  const node = element('button', {type: 'button', class: style}, label);
  node.addEventListener('click', press);
  return node;
}

/**
 * A button that acts as the finger lands, since a click comes frames after it lifts. Keyboards and screen readers only click.
 * @param {string} label @param {() => void} press @param {string} style
 */
export function quickButton(label, press, style) {
  const ownClickMs = 500;
  const node = element('button', {type: 'button', class: style}, label);
  let liftedAt = -Infinity;
  node.addEventListener('pointerdown', event => event.button === 0 && press());
  node.addEventListener('pointerup', event => { liftedAt = event.timeStamp; });
  node.addEventListener('click', event => event.timeStamp - liftedAt > ownClickMs && press());
  return node;
}

/** Leaves equal text alone, which a screen reader would read again. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Likewise, and the browser would work out its style again. @param {Element} node @param {string} name @param {string} value */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** Likewise. @param {Element} node @param {Node[]} children */
export function setChildren(node, children) {
  const same = children.length === node.childNodes.length &&
    children.every((child, index) => child.isEqualNode(node.childNodes[index]));
  if (!same) node.replaceChildren(...children);
}

/** A seat's colour and shape. @param {number} colour */
export function seatMark(colour) {
  return element('span', {class: `mark seat-${colour}`, 'aria-hidden': 'true'});
}

/** Has a screen reader say it. @param {string} text */
export function announce(text) {
  document.getElementById('spoken')?.replaceChildren(text);
}
