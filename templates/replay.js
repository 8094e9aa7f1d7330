"use strict";

/**
 * @typedef {{label: string, items: string[], looks: string}} Tile
 * A scene lists only the cells that changed, as a cell's index followed by its tile's.
 * @typedef {{round: number, caption: string, total: string, changes: number[]}} Scene
 * @typedef {{name: string, width: number, tiles: Tile[], scenes: Scene[]}} Game
 * @typedef {{game: Game, pictures: Tile[][], total: HTMLElement, caption: HTMLElement, cells: HTMLElement[]}} View
 */

const STEP_MILLISECONDS = 600;

/** @type {(selector: string) => HTMLElement} */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {(parent: HTMLElement, tag: string, className?: string, text?: string) => HTMLElement} */
const add = (parent, tag, className = "", text = "") =>
  parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));

/** @type {(game: Game) => View} */
const makeView = (game) => {
  /** @type {Tile[]} */
  const picture = [];
  const pictures = game.scenes.map(({ changes }) => {
    for (let at = 0; at < changes.length; at += 2) picture[changes[at]] = game.tiles[changes[at + 1]];
    return [...picture];
  });
  const section = add(element("main"), "section");
  const total = add(add(section, "h2", "", game.name), "span", "total");
  const caption = add(section, "p", "caption");
  const board = add(section, "div", "board");
  board.style.setProperty("--width", String(game.width));
  return { game, pictures, total, caption, cells: picture.map(() => add(board, "div")) };
};

/** @type {Game[]} */
const games = JSON.parse(element("#games").textContent ?? "");
const views = games.map(makeView);
const scenes = games[0].scenes;
const slider = /** @type {HTMLInputElement} */ (element("#slider"));
let timer = 0;

/** @type {(tile: Tile) => string} */
const content = (tile) => [tile.label, ...tile.items].join(" ");

/** @type {(wanted: number) => void} */
const show = (wanted) => {
  const step = Math.max(0, Math.min(wanted, scenes.length - 1));
  slider.value = String(step);
  element("#round").textContent = scenes[step].round ? `Round ${scenes[step].round}` : "Start";
  for (const { game, pictures, total, caption, cells } of views) {
    total.textContent = game.scenes[step].total;
    caption.textContent = game.scenes[step].caption;
    pictures[step].forEach((tile, index) => {
      const cell = cells[index];
      cell.className = tile.looks;
      cell.classList.toggle("differs", content(tile) !== content(views[0].pictures[step][index]));
      cell.replaceChildren();
      add(cell, "b", "", tile.label);
      for (const item of tile.items) add(cell, "span", "", item);
    });
  }
};

/** @type {() => void} */
const pause = () => {
  clearInterval(timer);
  timer = 0;
  element("#play").textContent = "Play";
};

/** @type {() => void} */
const togglePlay = () => {
  if (timer) return pause();
  if (slider.valueAsNumber === scenes.length - 1) show(0);
  element("#play").textContent = "Pause";
  timer = setInterval(() => {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === scenes.length - 1) pause();
  }, STEP_MILLISECONDS);
};

/** @type {(steps: number) => void} */
const move = (steps) => {
  pause();
  show(slider.valueAsNumber + steps);
};

const stepsInRound = scenes.filter(({ round }) => round === scenes[scenes.length - 1].round).length;

/** @type {Record<string, number | undefined>} */
const stepsOfKey = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -stepsInRound,
  ArrowDown: stepsInRound,
  Home: -scenes.length,
  End: scenes.length,
};

slider.max = String(scenes.length - 1);
slider.addEventListener("input", () => move(0));
element("#back").addEventListener("click", () => move(-1));
element("#forward").addEventListener("click", () => move(1));
element("#play").addEventListener("click", togglePlay);
document.addEventListener("keydown", (event) => {
  const steps = stepsOfKey[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey || (!steps && event.key !== " ")) return;
  event.preventDefault();
  if (steps) move(steps);
  else togglePlay();
});
show(0);
