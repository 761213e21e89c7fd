// Changing what an element says, with as little change to the page as will do.

/**
 * Makes `parent` hold what these nodes show. An element that differs only in its words is kept, because adding or
 * removing one makes the browser work out the style of every box around it again.
 * @param {Element} parent
 * @param {(string | Node)[]} children
 */
export function refill(parent, children) {
  const wanted = document.createElement("div");
  wanted.append(...children);
  if (!rewrite(parent, wanted)) parent.replaceChildren(...wanted.childNodes);
}

/**
 * Copies the words of `model` into `node`. It returns false as soon as it finds that their elements differ.
 * @param {Node} node
 * @param {Node} model
 * @returns {boolean}
 */
function rewrite(node, model) {
  if (node.childNodes.length !== model.childNodes.length) return false;
  return [...model.childNodes].every((wanted, index) => {
    const child = node.childNodes[index];
    if (child.nodeName !== wanted.nodeName) return false;
    if (child instanceof Element) return child.cloneNode().isEqualNode(wanted.cloneNode()) && rewrite(child, wanted);
    if (child.nodeValue !== wanted.nodeValue) child.nodeValue = wanted.nodeValue;
    return true;
  });
}
