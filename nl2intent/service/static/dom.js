// Building elements. Every string becomes a text node, so nothing a user or a database wrote can be markup.

export const byId = (id) => document.getElementById(id);

/** `el("p.note", {title: "…"}, "text", child)`. Attributes are optional; children that are null or false are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return node;
}

export const hasChinese = (text) => /\p{Script=Han}/u.test(text);

let tabsMade = 0;

/** `panels` are pairs of a label and its content. The arrow keys move between them. */
export function tabs(panels) {
  const name = `tabs-${tabsMade++}`;
  const panel = el("div.panel", { role: "tabpanel", id: name, tabindex: 0 });
  const buttons = panels.map(([label], at) =>
    el("button", { role: "tab", id: `${name}-${at}`, "aria-controls": name, onclick: () => select(at) }, label),
  );

  function select(chosen) {
    buttons.forEach((button, at) => {
      button.setAttribute("aria-selected", at === chosen);
      button.tabIndex = at === chosen ? 0 : -1;
    });
    panel.setAttribute("aria-labelledby", buttons[chosen].id);
    panel.replaceChildren(panels[chosen][1]);
  }

  function onkeydown({ key, target }) {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (!step) return;
    const next = (buttons.indexOf(target) + step + buttons.length) % buttons.length;
    select(next);
    buttons[next].focus();
  }

  select(0);
  return el("div.tabs", el("div", { role: "tablist", onkeydown }, buttons), panel);
}
