// Where a plain player clicks next: on Best gear before a turn, and otherwise on the gold button.
// Before a turn they also drag each trait and level to the table. A card to choose they drag to the bar.
({ tried, initiative, passing }) => {
  const find = (selector) => document.querySelector(selector);
  if (find("[aria-busy=true], .outcome")) return null;

  const answer = () =>
    find(".cover .primary") ??
    find(".bar .primary[data-move^=choose], .tray ~ .bar .primary:enabled") ??
    find(".tray [aria-pressed=false]") ??
    find("[data-move=pass]");
  const gear = () => {
    const preparing = find("[data-move=kick], [data-move=end], .stage:has(.story h2) ~ .bar .primary");
    const kinds = "[data-kind=race], [data-kind=class], [data-kind=level-up]";
    const cards = preparing ? [...document.querySelectorAll(`.hand .lit :is(${kinds})`)] : [];
    const card = cards.find((card) => !tried.includes(card.dataset.card));
    return card ?? (preparing && find("[data-move=best-gear]"));
  };
  const sheet = () => find("dialog:not(:has(.refusal)) .primary:enabled") ?? find("dialog .sheet-head button");
  // A vote has no gold button.
  const step = () => find(".bar .primary:enabled") ?? find(".bar [data-move^=choose]");
  const next = () => sheet() ?? find(".offers .primary") ?? gear() ?? answer() ?? step();
  const target = find(".doubt .danger") ?? (initiative ? next() : answer());
  if (!target || (!passing && target.textContent === "Pass")) return null;

  if (target.closest("button[data-fresh]")) return null;

  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = target.getBoundingClientRect();
  const [x, y] = [box.left + 15, box.top + box.height / 2];
  if (!target.contains(document.elementFromPoint(x, y))) return null;

  if (target.closest("[data-drag]")) {
    const held = target.closest(".hand");
    const { left, width, top, bottom } = find(`[data-drop=${held ? "table" : "answer"}]`).getBoundingClientRect();
    window.aim = new AbortController();
    const to = held ? [left + width / 2, top + 10] : [left + width / 2, bottom - 10];
    return { x, y, cards: held ? [target.dataset.card] : [], to };
  }

  // The table may move on before the mouse comes down, and put "End turn" where "OK" was. That press is lost.
  const { move } = target.dataset;
  const aim = new AbortController();
  window.aim = aim;
  const listening = { capture: true, signal: aim.signal };
  let presses = 0;
  addEventListener("pointerdown", () => presses++ && aim.abort(), listening);
  addEventListener(
    "click",
    (click) => {
      aim.abort();
      if (target.contains(click.target) && target.dataset.move === move) return;
      click.stopPropagation();
      click.preventDefault();
    },
    listening,
  );
  return { x, y, cards: [], to: null };
};
