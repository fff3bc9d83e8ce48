const ATTRIBUTES = ["aria-label", "title"];
/** Where a text is put together from several: lists, and sentences. The widest comes first. */
const JOINS = [/( · )/, /(?<=[.!?])( )/, /(: )/, /(, )/];

/** A theme's texts in place of the game's own. `{}` stands for a part that changes. */
class Wording {
  /** @param {[string, string][]} pairs @param {(text: string) => void} onMissing */
  constructor(pairs, onMissing) {
    this.exact = new Map(pairs);
    this.onMissing = onMissing;
    /** @param {string} original */
    const fixed = (original) => original.replaceAll("{}", "").length;
    this.patterns = pairs
      .filter(([original]) => original.includes("{}") && fixed(original) > 0)
      .sort(([one], [other]) => fixed(other) - fixed(one))
      .map(([original, replacement]) => ({ pattern: patternOf(original), replacement }));
  }

  /** @param {string} text @returns {string} */
  of(text) {
    const exact = this.exact.get(text);
    if (exact !== undefined || !/\p{L}/u.test(text)) return exact ?? text;
    for (const { pattern, replacement } of this.patterns) {
      const parts = pattern.exec(text)?.slice(1);
      let next = 0;
      if (parts)
        return replacement.replace(/\{([1-9]?)\}/g, (_, place) =>
          this.of(parts[place ? place - 1 : next++] ?? ""),
        );
    }
    const pieces = JOINS.map((join) => text.split(join)).find(({ length }) => length > 1);
    if (pieces) return pieces.map((piece, i) => (i % 2 ? piece : this.of(piece))).join("");
    this.onMissing(text);
    return text;
  }
}

/** A part never runs over the end of a sentence or of an item. @param {string} original */
function patternOf(original) {
  const fixed = original.split("{}").map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${fixed.join("((?:(?! · |[.!?] ).)+?)")}$`);
}

/** With `?wording` in the address, the console gets a clause for each text that is still to do. */
function missingTextLogger() {
  const told = new Set();
  return (/** @type {string} */ text) => {
    const quoted = JSON.stringify(text.replace(/\d+(\.\d+)?/g, "{}"));
    if (!told.has(quoted)) console.info(`wording ${quoted} ${quoted}`);
    told.add(quoted);
  };
}

/**
 * Rewords all that the page shows from now on, before it is painted. So no card, and no rule that
 * makes a sentence, need know of it.
 * @param {[string, string][]} pairs
 */
export function applyWording(pairs) {
  const listing = new URLSearchParams(location.search).has("wording");
  if (pairs.length === 0 && !listing) return;
  const wording = new Wording(pairs, listing ? missingTextLogger() : () => {});
  document.documentElement.lang = wording.exact.get("en") ?? "en";
  /** @type {WeakMap<Node, string>} What each has been made to say, which is not reworded again. */
  const done = new WeakMap();
  /** @param {Node | null} node */
  function reword(node) {
    if (node instanceof Element) {
      [...ATTRIBUTES.map((name) => node.getAttributeNode(name)), ...node.childNodes].forEach(
        reword,
      );
    } else if (node?.nodeValue && done.get(node) !== node.nodeValue) {
      node.nodeValue = wording.of(node.nodeValue);
      done.set(node, node.nodeValue);
    }
  }
  const observer = new MutationObserver((changes) => {
    changes.forEach(({ target, type, addedNodes }) =>
      (type === "childList" ? addedNodes : [target]).forEach(reword),
    );
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ATTRIBUTES });
}
