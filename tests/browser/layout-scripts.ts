// These run in the page.

/**
 * Copies the screen into a frame, whose size can change many times in one task. The layout is all CSS, so the copy's is
 * that of a window of the same size, and resizing the window itself takes many times as long.
 */
export async function copyScreen() {
  window.layoutFrame ??= document.documentElement.appendChild(document.createElement("iframe"));
  const { style, contentDocument: copy } = window.layoutFrame;
  style.cssText = "position: fixed; top: 100%; border: 0";
  if (!copy.doctype) {
    copy.write("<!doctype html><body>");
    copy.close();
  }
  const links = [...document.querySelectorAll("link[rel=stylesheet]")].slice(copy.styleSheets.length);
  await Promise.all(
    links.map((link) => new Promise((done) => (copy.head.appendChild(link.cloneNode()).onload = done))),
  );
  // The Chinese fonts are added by a script, and are in no style sheet.
  for (const font of document.fonts) if (font.family.includes("Hanzi")) copy.fonts.add(font);
  for (const { name, value } of document.documentElement.attributes)
    copy.documentElement.setAttribute(name, value);
  copy.body.replaceWith(document.body.cloneNode(true));
  for (const dialog of copy.querySelectorAll("dialog[open]")) {
    dialog.close();
    dialog.showModal();
  }
  await Promise.all([...copy.fonts].map((font) => font.load()));
}

/** What is wrong with the copy at these sizes, each fault with the sizes that have it. */
export function findFaults({ sizes, notice, alwaysInView }) {
  const CONTROL = "button, input, select, textarea, a[href], .touch > div";
  const FIELD = ".viewport:not(.demo)";
  /** These lie on another control by design. */
  const LAID_ON = ".level-card + .tool, .timeline input";
  /** These are drawn on the field by design, or not drawn. */
  const LEFT_OUT =
    "noscript, [inert], .field, .field-notes, .first-hint, .field-signs, .marking, .room-lines p + p, .curtain .ready, .corner-hints kbd";
  const [LEAST_CONTROL, LEAST_FIELD, SLACK] = [24, 120, 1.5];
  /** Safari on iOS zooms the page when a field with smaller letters takes the focus. */
  const LEAST_FIELD_FONT = 16;

  const { style, contentDocument: copy, contentWindow: frame } = window.layoutFrame;
  if (notice) {
    const line = copy.querySelector(".notices").appendChild(copy.createElement("p"));
    line.append(notice, Object.assign(copy.createElement("button"), { textContent: "OK" }));
  }
  for (const animation of copy.getAnimations()) animation.finish();

  const modal = copy.querySelector(":modal");
  const cover = [...copy.querySelectorAll(".sheet, .curtain.shut")].at(-1);
  const isShown = (element) =>
    !element.closest(LEFT_OUT) &&
    (modal?.contains(element) ??
      !(cover && cover.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING));
  const quote = (text) => `"${text.trim().slice(0, 24)}"`;
  const parts = [...copy.querySelectorAll(`${CONTROL}, ${FIELD}`)].filter(isShown).map((element) => ({
    element,
    node: element,
    isField: element.matches(FIELD),
    name: element.matches(FIELD)
      ? "the field"
      : quote(element.ariaLabel ?? (element.textContent || element.parentElement.textContent)),
  }));
  for (const texts = copy.createTreeWalker(copy.body, NodeFilter.SHOW_TEXT); texts.nextNode();) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !isShown(element)) continue;
    const box = copy.createRange();
    box.selectNode(texts.currentNode);
    parts.push({ element, node: texts.currentNode, box, isText: true, name: `the text ${quote(data)}` });
  }

  const fitsAcross = (rect, room) => rect.left >= room.left - SLACK && rect.right <= room.right + SLACK;
  const fitsDown = (rect, room) => rect.top >= room.top - SLACK && rect.bottom <= room.bottom + SLACK;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

  const collide = (one, other) =>
    one.node !== other.node &&
    (one.scroller === other.scroller ? overlap(one.rect, other.rect) : overlap(one.swept, other.swept));

  /** The boxes round an element that cut it off or scroll it, from the inside out. */
  function clipsOf(element, known) {
    if (element === copy.body) return [];
    if (!known.has(element)) {
      const { overflowY, textOverflow } = frame.getComputedStyle(element);
      let own = [];
      if (overflowY !== "visible") {
        const { x, y } = element.getBoundingClientRect();
        const { clientLeft, clientTop, clientWidth, clientHeight, scrollHeight } = element;
        const room = new DOMRect(x + clientLeft, y + clientTop, clientWidth, clientHeight);
        const scrolls = /auto|scroll/.test(overflowY) && scrollHeight > clientHeight;
        own = [{ room, scrolls, shortens: textOverflow === "ellipsis" }];
      }
      known.set(element, [...own, ...clipsOf(element.parentElement, known)]);
    }
    return known.get(element);
  }

  /** It is there only for screen readers. */
  const isUnseen = (element) =>
    element !== copy.body &&
    (frame.getComputedStyle(element).clipPath === "inset(50%)" || isUnseen(element.parentElement));

  /** A text has a box for each line, less the space above and below its letters. */
  function rectsOf({ element, box, isText }) {
    if (isUnseen(element)) return [];
    if (!isText) return element.checkVisibility() ? [element.getBoundingClientRect()] : [];
    return [...box.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  /** Where a part is now, and all that it passes over as it is scrolled. A finger scrolls only up and down. */
  function place(part, rect, known) {
    let [swept, scroller, isCut] = [rect, undefined, false];
    const window = { room: new DOMRect(0, 0, frame.innerWidth, frame.innerHeight) };
    for (const clip of [...clipsOf(part.isText ? part.element : part.element.parentElement, known), window]) {
      const { room, scrolls, shortens } = clip;
      if (shortens)
        rect = swept = new DOMRect(rect.x, rect.y, Math.min(rect.right, room.right) - rect.x, rect.height);
      isCut ||= !fitsAcross(swept, room);
      isCut ||= scrolls
        ? swept.top < room.top - SLACK || (!part.isText && swept.height > room.height)
        : !fitsDown(swept, room);
      if (scrolls) [swept, scroller] = [new DOMRect(swept.x, room.y, swept.width, room.height), clip];
    }
    return { ...part, rect, swept, scroller, isCut };
  }

  function* faults() {
    const known = new Map();
    const apart = [];
    for (const part of parts.flatMap((each) => rectsOf(each).map((rect) => place(each, rect, known)))) {
      const { element, name, rect, isText, isField } = part;
      const holder = isText && element.closest(`${CONTROL}, label:has(input)`);
      if (holder) {
        const room = holder.getBoundingClientRect();
        if (!fitsAcross(rect, room) || !fitsDown(rect, room)) yield `${name} spills out of its control`;
        continue;
      }
      if (part.isCut) yield `${name} is out of reach`;
      if (part.scroller && element.matches(alwaysInView)) yield `${name} needs scrolling`;
      if (!isText && Math.min(rect.width, rect.height) < (isField ? LEAST_FIELD : LEAST_CONTROL) - 0.5)
        yield `${name} is too small`;
      const isTyped = !isText && element.matches("select, textarea, input:read-write, input[readonly]");
      if (isTyped && parseFloat(frame.getComputedStyle(element).fontSize) < LEAST_FIELD_FONT)
        yield `${name} would zoom the page`;
      if (!element.matches(LAID_ON)) apart.push(part);
    }
    for (const [index, one] of apart.entries()) {
      const other = apart.slice(0, index).find((each) => collide(one, each));
      if (other) yield `${one.name} overlaps ${other.name}`;
    }
  }

  const found = {};
  for (const [width, height] of sizes) {
    Object.assign(style, { width: `${width}px`, height: `${height}px` });
    for (const fault of new Set(faults())) (found[fault] ??= []).push(`${width}x${height}`);
  }
  return Object.entries(found).map(([fault, where]) => `${fault} at ${where.join(" ")}`);
}
