// List what a designer would reject in the page as it is laid out now. Playwright evaluates this.

({ mustFit, small }) => {
  const flaws = [];
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    getComputedStyle(element.closest("h1, h2") ?? element).clipPath !== "inset(50%)";
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (e) => !e.closest("[inert], .visually-hidden") && isSeen(e),
    );
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
  // The width of the narrowest box that lays an element out. Clipping has checks of its own.
  const roomIn = (element) => {
    const { display, position, overflowX } = getComputedStyle(element);
    if (overflowX !== "visible") return Infinity;
    const own = /^(inline|contents)$/.test(display) ? Infinity : box(element).width;
    return /absolute|fixed/.test(position) ? own : Math.min(own, roomIn(element.parentElement));
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const stage = document.querySelector(".stage");
  const [layer] = all(".dialog-body, .stage");
  if (layer.scrollWidth > layer.clientWidth + 1) flaws.push("the page is too wide");
  const whole = all(small ? ".table, .outcome" : ".table, .outcome, .start").length;
  if (mustFit && whole && stage.scrollHeight > stage.clientHeight + 1) {
    flaws.push(`the page scrolls by ${stage.scrollHeight - stage.clientHeight} px`);
  }
  const mains = mustFit ? "#app :is(.primary, .danger, .stepper)" : ".results .primary, .moves .primary";
  for (const main of all(mains)) {
    const { top, bottom } = box(main);
    if (top < -1 || bottom > innerHeight + 1) flaws.push(`${name(main)} is out of sight`);
  }
  for (const list of all("#app *")) {
    const { overflowY, backgroundAttachment } = getComputedStyle(list);
    const more = list.scrollHeight - list.clientHeight - Math.abs(list.scrollTop) > 2;
    const shaded = backgroundAttachment.includes("local") || list.dataset.scrolls;
    if (mustFit && overflowY === "auto" && more && !shaded) flaws.push(`${name(list)} hides its end`);
  }

  for (const control of all("#app :is(button:not(.held), select, input, label.tile)")) {
    const { width, height, left, right } = box(control);
    const least = width >= innerWidth ? 24 : 43.5; // a strip along the window's edge is easy to hit
    if (Math.min(width, height) < least) flaws.push(`${name(control)} is ${width}×${height}`);
    if (left < -1 || right > innerWidth + 1) flaws.push(`${name(control)} is off the screen`);
    const { top } = box(control);
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    const isMain = control.matches(".middle > button, .moves button");
    if (mustFit && isMain && onTop && !control.contains(onTop) && onTop.closest(".table, .set-table")) {
      flaws.push(`${name(control)} is under ${name(onTop)}`);
    }
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 1) {
      flaws.push(`the label of ${name(control)} spills`);
    }
  }

  const parts = all(".table :is(.seat:not([data-scrolls] > *), .pile-label, #prompt, button:not(.held), #hand)");
  const apart = [...parts, ...all(".table > .unseen > span, .exchange, .absence p")];
  apart.push(...all(".set-table :is(.chair, .middle > button, .middle > p)"));
  for (const [index, one] of apart.entries()) {
    for (const other of apart.slice(index + 1)) {
      if (overlap(box(one), box(other))) flaws.push(`${name(one)} overlaps ${name(other)}`);
    }
  }

  // What comes and goes covers nothing that is needed.
  const needed = all(".table :is(.pile-label, #prompt, button, .avatar, .count)");
  for (const passing of all(".table :is(.bubble, .tag, .banner, .put-aside)")) {
    const isUnder = (one) => !passing.contains(one) && overlap(box(passing), box(one));
    const covered = needed.find((one) => isUnder(one) && !one.closest(".race, .crowned, .capped, .pile-area, [data-scrolls] > *"));
    if (covered && !passing.closest("[data-scrolls]")) flaws.push(`${name(passing)} covers ${name(covered)}`);
  }
  for (const badge of all(".seat :is(.count, .score)")) {
    const face = box(badge.parentElement.querySelector(".avatar"));
    const { left, right, top, bottom } = box(badge);
    const over = Math.min(right, face.right) - Math.max(left, face.left);
    if (over > face.width / 10) flaws.push(`${name(badge)} covers a face`);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const onTop = mustFit && !small && document.elementFromPoint(x, y);
    if (onTop && onTop.closest(".play .card")) flaws.push(`the pile covers ${name(badge)}`);
  }
  for (const own of all(".standings [data-you]")) {
    const [row, list] = [box(own), box(own.parentElement)];
    if (row.top < list.top - 1 || row.bottom > list.bottom + 1) flaws.push("one's own row is hidden");
  }
  // What the coach shows needs no scrolling, and keeps clear of a panel's trim.
  const coached = ".moral :is(.gist h2, .lesson), .stepper small, .choices button";
  for (const part of mustFit && !small ? all(coached) : []) {
    const [own, room] = [box(part), box(part.closest(".panel, .scroller"))];
    if (own.top < room.top + 4 || own.bottom > room.bottom) flaws.push(`${name(part)} is cut`);
  }
  if (all(".award").length && !all(".podium").length) flaws.push("the match ends on no podium");
  for (const words of all("#app :is(h1, h2, h3, p)")) {
    const isCut = words.scrollHeight > words.clientHeight + 4;
    if (isCut && getComputedStyle(words).overflowY === "hidden") flaws.push(`${name(words)} is cut`);
  }
  for (const line of all("#app :not(select, input)")) {
    const { textOverflow, overflowY } = getComputedStyle(line);
    const clips = textOverflow === "ellipsis" && overflowY !== "visible";
    if (clips) flaws.push(`${name(line)} would cut the ring off an Å`);
  }
  // Only the tests' long name and a link may need a break inside a word.
  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  while (!small && texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (parentElement.closest("[inert], .visually-hidden, .link") || /<b>/.test(data)) continue;
    if (!isSeen(parentElement)) continue;
    if (/[\p{L}\d]/u.test(data)) {
      const size = parseFloat(getComputedStyle(parentElement).fontSize);
      if (size < 11.95) flaws.push(`"${data.slice(0, 20)}" is ${size} px`);
      const line = parentElement.closest("b, small, span, h2");
      const ends = line && getComputedStyle(line).textOverflow === "ellipsis" && box(line).width > 1;
      if (mustFit && ends && line.scrollWidth > line.clientWidth) flaws.push(`"${data}" is cut`);
    }
    const room = roomIn(parentElement);
    for (const { 0: word, index } of data.matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some((part) => part.top > first.top + 4)) flaws.push(`"${word}" is broken in two`);
      if (first?.width > room + 1) flaws.push(`"${word}" is wider than its room`);
    }
  }
  for (const header of mustFit && !small ? all(".results header") : []) {
    const [first, last] = [header.firstElementChild, header.lastElementChild].map(box);
    const { top, bottom } = box(header);
    if (first.top < top - 1 || last.bottom > bottom + 1) flaws.push(`${name(header)} spills`);
  }
  for (const card of mustFit ? all("#hand [aria-pressed=true] .card") : []) {
    const [prompt] = all("#prompt");
    if (overlap(box(card), box(prompt))) flaws.push(`a raised card overlaps ${name(prompt)}`);
  }

  for (const card of mustFit ? all("#hand [data-card]") : []) {
    const { left, top } = box(card);
    const hit = (x) => document.elementFromPoint(left + x, top + 20)?.closest("[data-card]");
    if (hit(1) !== card || hit(23) !== card) flaws.push(`${card.dataset.card} is hard to hit`);
  }
  return flaws;
};
