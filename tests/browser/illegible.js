// What cannot be read on the screen as it stands: small text, and whatever must be in view but is not.
() => {
  const LEAST_PX = 11;
  const SLACK = 1.5;
  const faults = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const report = (fault, element) =>
    faults.add(`${fault}: <${element.getAttribute("class") ?? element.tagName}> ${element.textContent.slice(0, 50)}`);

  // What pops up or flies counts as it comes to rest.
  for (const motion of document.getAnimations())
    if (motion.effect.getComputedTiming().endTime < 1000) motion.finish();

  const scales = new Map([[null, 1]]);
  const scaleOf = (element) => {
    if (!scales.has(element)) {
      const { scale, transform, zoom } = getComputedStyle(element);
      const { c, d } = element.getScreenCTM?.() ?? new DOMMatrix(transform);
      const own = (scale === "none" ? 1 : Number(scale.split(" ").at(-1))) * Number(zoom);
      scales.set(element, Math.hypot(c, d) * (element.getScreenCTM ? 1 : own * scaleOf(element.parentElement)));
    }
    return scales.get(element);
  };
  const worded = new Set(all("input, select, textarea"));
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) if (texts.currentNode.data.trim()) worded.add(texts.currentNode.parentElement);
  for (const element of worded) {
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    const drawn = () => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
    if (size > 0 && size < LEAST_PX && drawn()) report(`${size.toFixed(1)} px text`, element);
  }

  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide`);
  if (all(".game").length && scrollHeight > clientHeight) faults.add(`the page is ${scrollHeight} px high`);
  for (const sheet of all("dialog")) if (sheet.scrollWidth > sheet.clientWidth) report("too wide", sheet);

  const screen = new DOMRect(0, 0, clientWidth, clientHeight);
  const within = (box, room) =>
    Math.min(box.left - room.left, box.top - room.top, room.right - box.right, room.bottom - box.bottom) > -SLACK;
  const FIGURES = ".tug-total, .stakes > p > *, .side .parts b, .plaque-level, .firm .in-force-words, .bar-situation";
  const ROOMS = ".middle, .stage, .side-room, .side, .seats, .hand, .plaque";
  const sheetOpen = all("dialog").length > 0;
  for (const element of all(`.game :is(${FIGURES}, .tug output, .side, .bar .button, .offers .primary, .hand .card)`)) {
    if (element.closest("dialog")) continue;
    const box = element.getBoundingClientRect();
    const rooms = [screen];
    for (let up = element.parentElement; up !== document.body; up = up.parentElement)
      if (up.matches(ROOMS) || getComputedStyle(up).overflowY !== "visible") rooms.push(up.getBoundingClientRect());
    // A card of the hand rises under the mouse.
    const place = element.closest(".hand li")?.getBoundingClientRect() ?? box;
    if (!rooms.every((room) => within(place, room))) report("out of view", element);
    if (element.matches(FIGURES) && element.scrollWidth > element.clientWidth + SLACK) report("cut off", element);
    const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    const covered = top && !element.contains(top) && !top.contains(element) && !top.closest(".refusal");
    if (covered && !sheetOpen) report(`under <${top.getAttribute("class")}>`, element);
  }

  const figure = (element) => Number(element.textContent.replace("−", "-").match(/-?\d+\s*$/));
  for (const side of ["heroes", "foes"]) {
    const terms = all(`.side.${side} .parts b`).map(figure);
    const [total] = all(`.tug-total.${side}`).map(figure);
    if (terms.length && terms.reduce((a, b) => a + b) !== total) faults.add(`${terms} is not ${total}`);
  }
  return [...faults];
};
