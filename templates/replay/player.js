/* global draw, drawShark, drawTail, sharkSamples, tailSamples, unfoldTeams */

// The controls. The place in the game is kept in the address, so that a reload comes back to it.

/**
 * The field is null for shark, and tells which kind of picture the scenes have. `parting` is the
 * first scene in which two games can differ.
 * @typedef {{round: number, caption: string, total: string, notes: string[], picture: SharkPicture & TailPicture}} Scene
 * @typedef {{name: string, scenes: Scene[]}} Game
 * @typedef {{games: Game[], field: Field | null, opening: number, parting: number | null}} Replay
 * @typedef {{game: Game, total: HTMLElement, caption: HTMLElement, board: SVGElement, notes: HTMLElement}} View
 */

const STEP_MILLISECONDS = 900;

/** @type {(selector: string) => HTMLElement} */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {(parent: HTMLElement, tag: string, className?: string, text?: string) => HTMLElement} */
const add = (parent, tag, className = "", text = "") =>
  parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));

/** @type {Replay} */
const { games, field, opening, parting } = JSON.parse(element("#replay").textContent ?? "");
const scenes = games[0].scenes;
const slider = /** @type {HTMLInputElement} */ (element("#slider"));
const roundBox = /** @type {HTMLInputElement} */ (element("#round"));
const playButton = element("#play");
let timer = 0;

/**
 * Pointing at a fish's move, or at its line in the notes, picks out both.
 * @type {(view: View, target: EventTarget | null) => void}
 */
const choose = ({ board, notes }, target) => {
  const chosen = target instanceof Element ? target.closest("[data-note]")?.getAttribute("data-note") : undefined;
  board.classList.toggle("choosing", Boolean(chosen));
  for (const part of [...board.querySelectorAll("[data-note]"), ...notes.querySelectorAll("[data-note]")]) {
    part.classList.toggle("chosen", part.getAttribute("data-note") === chosen);
  }
  // Only the list scrolls. Scrolling the page would take the arrow from under the pointer.
  const note = notes.querySelector(".chosen");
  if (note instanceof HTMLElement && board.contains(/** @type {Node} */ (target))) {
    notes.scrollTop = note.offsetTop - (notes.clientHeight - note.offsetHeight) / 2;
  }
};

/** @type {(game: Game) => View} */
const makeView = (game) => {
  if (field) unfoldTeams(game.scenes.map(({ picture }) => picture));
  const section = add(element("main"), "section");
  const total = add(add(section, "h2", "", game.name), "span", "total");
  const caption = add(section, "p", "caption");
  const board = draw(section, "svg", { class: "board", role: "img" });
  const view = { game, total, caption, board, notes: add(element("#notes"), "ul") };
  for (const part of [board, view.notes]) {
    part.addEventListener("pointerover", (event) => choose(view, event.target));
    part.addEventListener("mouseleave", () => choose(view, null));
  }
  return view;
};

const views = games.map(makeView);

/** @type {(view: View, step: number) => void} */
const showScene = (view, step) => {
  const scene = view.game.scenes[step];
  const right = step >= (parting ?? Infinity) ? scenes[step] : scene;
  for (const part of /** @type {const} */ (["total", "caption"])) {
    view[part].textContent = scene[part];
    view[part].classList.toggle("differs", scene[part] !== right[part]);
  }
  view.board.setAttribute("aria-label", scene.caption);
  view.notes.replaceChildren();
  scene.notes.forEach((note, index) => add(view.notes, "li", "", note).setAttribute("data-note", String(index)));
  if (field) drawTail(view.board, field, scene.picture, right.picture);
  else drawShark(view.board, scene.picture, right.picture);
  choose(view, null);
};

/** @type {(wanted: number) => void} */
const show = (wanted) => {
  const step = Math.max(0, Math.min(wanted, scenes.length - 1));
  slider.value = String(step);
  roundBox.value = String(scenes[step].round);
  for (const view of views) showScene(view, step);
  try {
    history.replaceState(null, "", `#step-${step}`);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. A later step saves the place.
  }
};

/** @type {() => void} */
const pause = () => {
  clearInterval(timer);
  timer = 0;
  playButton.textContent = playButton.dataset.play ?? "";
};

/** @type {() => void} */
const togglePlay = () => {
  if (timer) return pause();
  if (slider.valueAsNumber === scenes.length - 1) show(0);
  playButton.textContent = playButton.dataset.pause ?? "";
  timer = setInterval(() => {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === scenes.length - 1) pause();
  }, STEP_MILLISECONDS);
};

/** @type {(step: number) => void} */
const goTo = (step) => {
  pause();
  show(step);
};

/** @type {(wanted: number) => void} */
const goToRound = (wanted) => {
  const round = Math.min(wanted, scenes[scenes.length - 1].round);
  goTo(scenes.findIndex((scene) => scene.round >= round));
};

/** @type {Record<string, (() => void) | undefined>} */
const actionOfKey = {
  ArrowLeft: () => goTo(slider.valueAsNumber - 1),
  ArrowRight: () => goTo(slider.valueAsNumber + 1),
  ArrowUp: () => goToRound(scenes[slider.valueAsNumber].round - 1),
  ArrowDown: () => goToRound(scenes[slider.valueAsNumber].round + 1),
  Home: () => goTo(0),
  End: () => goTo(scenes.length),
  " ": togglePlay,
};

slider.max = String(scenes.length - 1);
roundBox.min = String(scenes[0].round);
roundBox.max = String(scenes[scenes.length - 1].round);
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
roundBox.addEventListener("focus", pause);
// What is typed replaces the round that is shown.
for (const kind of ["focus", "click"]) roundBox.addEventListener(kind, () => roundBox.select());
roundBox.addEventListener("change", () => (roundBox.value ? goToRound(roundBox.valueAsNumber) : goTo(slider.valueAsNumber)));
roundBox.addEventListener("keyup", (event) => event.key === "Enter" && roundBox.select());
element("#back").addEventListener("click", () => goTo(slider.valueAsNumber - 1));
element("#forward").addEventListener("click", () => goTo(slider.valueAsNumber + 1));
playButton.addEventListener("click", togglePlay);
for (const button of document.querySelectorAll("#parting, #mark")) {
  button.addEventListener("click", () => {
    goTo(parting ?? 0);
    element("#stage").scrollIntoView({ block: "nearest" });
  });
}
element("#track").style.setProperty("--share", String((parting ?? 0) / Math.max(1, scenes.length - 1)));
document.querySelector("#copy")?.addEventListener("click", async () => {
  getSelection()?.selectAllChildren(element("#input"));
  await navigator.clipboard.writeText(element("#input").textContent ?? "");
  element("#copy").textContent = element("#copy").dataset.done ?? "";
});
// A button that was clicked gives the keys back, so that Space plays. One reached with Tab keeps them.
document.addEventListener("click", ({ detail, target }) => detail > 0 && target instanceof HTMLButtonElement && target.blur());
document.addEventListener("keydown", (event) => {
  const action = actionOfKey[event.key];
  const isForControl = event.target === roundBox || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (!action || isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});

for (const item of document.querySelectorAll("#key li")) {
  const sample = draw(item, "svg", { viewBox: "-19 -19 38 38" });
  ({ ...sharkSamples, ...tailSamples })[item.getAttribute("data-sample") ?? ""](sample);
  item.prepend(sample);
}
goTo(Number(location.hash.match(/^#step-(\d+)$/)?.[1] ?? opening));
