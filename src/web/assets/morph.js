// Changes a screen in place, so that the focus, the scrolling and a finger on a key stay put.

/** The attributes that say what has been unfolded by a tap. */
const UNFOLDED = ["open", "data-open", "aria-expanded"];

/**
 * @param {Element} element
 * @param {string} html what is to be in it
 */
export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  matchChildren(element, template.content);
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function matchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const there = old.childNodes[index];
    if (!there) old.appendChild(node);
    else if (there instanceof Element && node instanceof Element && isLike(there, node))
      match(there, node);
    else if (!there.isEqualNode(node)) old.replaceChild(node, there);
  });
  while (old.childNodes.length > wanted.length) old.childNodes[wanted.length].remove();
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function isLike(one, other) {
  return one.tagName === other.tagName && one.id === other.id;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function match(old, fresh) {
  if (old.hasAttribute("data-kept") && fresh.hasAttribute("data-kept")) return;
  for (const { name } of [...old.attributes]) {
    if (!UNFOLDED.includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (UNFOLDED.includes(name) && old.hasAttribute(name)) continue;
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  matchChildren(old, fresh);
}
