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

  // What no size changes is asked once.
  for (const part of parts) {
    const { element, isText } = part;
    part.holder = isText && element.closest(`${CONTROL}, label:has(input)`);
    part.isTyped = !isText && element.matches("select, textarea, input:read-write, input[readonly]");
    part.mayOverlap = element.matches(LAID_ON);
    part.mustBeInView = element.matches(alwaysInView);
  }

  /** A plain object, since each read of a `DOMRect` is a call into the browser. */
  function rectAt(x, y, width, height) {
    const [left, right] = [Math.min(x, x + width), Math.max(x, x + width)];
    return { x, y, width, height, left, right, top: y, bottom: y + height };
  }

  /** What has been read at this size. */
  let known;
  const onceEachSize = (read) => (element) => {
    if (!known.has(read)) known.set(read, new Map());
    const answers = known.get(read);
    if (!answers.has(element)) answers.set(element, read(element));
    return answers.get(element);
  };
  const styleOf = onceEachSize((element) => frame.getComputedStyle(element));
  const boxOf = onceEachSize((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return rectAt(x, y, width, height);
  });

  const fitsAcross = (rect, room) => rect.left >= room.left - SLACK && rect.right <= room.right + SLACK;
  const fitsDown = (rect, room) => rect.top >= room.top - SLACK && rect.bottom <= room.bottom + SLACK;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

  const collide = (one, other) =>
    one.node !== other.node &&
    (one.scroller === other.scroller ? overlap(one.rect, other.rect) : overlap(one.swept, other.swept));

  /** The boxes round an element that cut it off or scroll it, from the inside out. The last is the window. */
  const clipsOf = onceEachSize((element) => {
    if (element === copy.body) return [{ room: rectAt(0, 0, frame.innerWidth, frame.innerHeight) }];
    const outer = clipsOf(element.parentElement);
    const { overflowY } = styleOf(element);
    if (overflowY === "visible") return outer;
    const { x, y } = boxOf(element);
    const { clientLeft, clientTop, clientWidth, clientHeight, scrollHeight } = element;
    const room = rectAt(x + clientLeft, y + clientTop, clientWidth, clientHeight);
    const scrolls = /auto|scroll/.test(overflowY) && scrollHeight > clientHeight;
    return [{ room, scrolls, shortens: styleOf(element).textOverflow === "ellipsis" }, ...outer];
  });

  /** It is there only for screen readers. */
  const isUnseen = onceEachSize(
    (element) =>
      element !== copy.body &&
      (styleOf(element).clipPath === "inset(50%)" || isUnseen(element.parentElement)),
  );

  /** A text has a box for each line, less the space above and below its letters. */
  function rectsOf({ element, box, isText }) {
    if (isUnseen(element)) return [];
    if (!isText) return element.checkVisibility() ? [boxOf(element)] : [];
    return [...box.getClientRects()]
      .map(({ x, y, width, height }) => rectAt(x, y + height / 4, width, height / 2))
      .filter(({ width }) => width > 0);
  }

  /** Where a part is now, and all that it passes over as it is scrolled. A finger scrolls only up and down. */
  function place({ element, node, name, isText }, rect) {
    let [swept, scroller, isCut] = [rect, undefined, false];
    for (const clip of clipsOf(isText ? element : element.parentElement)) {
      const { room, scrolls, shortens } = clip;
      if (shortens)
        rect = swept = rectAt(rect.x, rect.y, Math.min(rect.right, room.right) - rect.x, rect.height);
      isCut ||= !fitsAcross(swept, room);
      isCut ||= scrolls
        ? swept.top < room.top - SLACK || (!isText && swept.height > room.height)
        : !fitsDown(swept, room);
      if (scrolls) [swept, scroller] = [rectAt(swept.x, room.y, swept.width, room.height), clip];
    }
    return { node, name, rect, swept, scroller, isCut };
  }

  function* faults() {
    known = new Map();
    const apart = [];
    for (const part of parts) {
      const { element, name, holder, isText, isField } = part;
      for (const placed of rectsOf(part).map((rect) => place(part, rect))) {
        const { rect } = placed;
        if (holder) {
          const room = boxOf(holder);
          if (!fitsAcross(rect, room) || !fitsDown(rect, room)) yield `${name} spills out of its control`;
          continue;
        }
        if (placed.isCut) yield `${name} is out of reach`;
        if (placed.scroller && part.mustBeInView) yield `${name} needs scrolling`;
        if (!isText && Math.min(rect.width, rect.height) < (isField ? LEAST_FIELD : LEAST_CONTROL) - 0.5)
          yield `${name} is too small`;
        if (part.isTyped && parseFloat(styleOf(element).fontSize) < LEAST_FIELD_FONT)
          yield `${name} would zoom the page`;
        if (!part.mayOverlap) apart.push(placed);
      }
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
