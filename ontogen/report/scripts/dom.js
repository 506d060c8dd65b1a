// Building elements. Strings only ever become text nodes, so no label or sentence can be markup.

const $ = (selector) => document.querySelector(selector);

/** An element from "tag.class.class", attributes (`onclick` and the like listen) and children. */
function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = ["svg", "path"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value != null) element.setAttribute(key, value);
  }
  return fill(element, ...children);
}

/** Replace an element's children. A child may be a list, or false or null for nothing. */
function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** Like `fill`, and the control with the same `data-key` gets the focus back. */
function redraw(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, ...children);
  if (!focused) return;
  const controls = [...element.querySelectorAll("[data-key]")];
  const twin = controls.find((control) => control.dataset.key === focused.dataset.key);
  (twin ?? element).focus({ preventScroll: true });
}

const figure = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const badge = (text, tone = "") => h(`span.badge.${tone}`, {}, text);

/** Draws long lists a page at a time, and remembers how much of each was asked for. */
class Pager {
  #shown = new Map();

  constructor(onMore) {
    this.onMore = onMore;
  }

  reset() {
    this.#shown.clear();
  }

  list(key, items, draw, firstPage) {
    const PAGE = 100;
    const shown = this.#shown.get(key) ?? firstPage;
    const left = items.length - shown;
    const more = () => {
      this.#shown.set(key, shown + PAGE);
      this.onMore();
    };
    const text = left > PAGE ? `Show ${PAGE} more of ${figure(left)}` : `Show ${left} more`;
    return [
      items.slice(0, shown).map(draw),
      left > 0 && h("button.more", { onclick: more, "data-key": `more ${key}` }, text),
    ];
  }
}

/** Say what has happened, on the screen and to a screen reader. */
function announce(text, tone = "") {
  const SECONDS_SHOWN = 6;
  const toast = h(`p.toast.${tone}`, {}, text);
  fill($("#status"), toast);
  setTimeout(() => toast.remove(), SECONDS_SHOWN * 1000);
}
