/* global draw, write, line, arrow, drop, drawGrid, moved */
/* exported drawShark, sharkSamples */

// Fish sit in a ring inside their cell, each on the side that it faces. The shark has the middle.

/**
 * @typedef {[cell: number, direction: number, count: string]} Group
 * @typedef {{from: Group, blocked: [direction: number, obstacle: string][], to: [cell: number, direction: number] | null}} Move
 * @typedef {{moves?: Move[], path?: Place[] | null, rival?: Place[] | null, eaten?: Group[], faded?: number[], copies?: Group[]}} SharkAction
 * @typedef {{fish: Group[], shark: Place, smell: number[], action: SharkAction}} SharkPicture
 */

const SEA_CELL = 100;
const RING = 31;
const FISH_RADIUS = 11;
/** With more moves than this, the arrows are faint until one is pointed at. */
const CLEAR_MOVES = 10;

/**
 * A shark that a mistake took off the grid is drawn at the edge.
 * @type {(place: Place) => Point}
 */
const seaPoint = ([row, column]) => {
  const [x, y] = [column, row].map((index) => Math.max(-6, Math.min((index + 0.5) * SEA_CELL, 4 * SEA_CELL)));
  return [x, y];
};

/** @type {(cell: number) => Point} */
const cellCentre = (cell) => seaPoint([Math.floor(cell / 4), cell % 4]);

/** @type {(direction: number) => number} */
const angleOf = (direction) => Math.PI + (direction * Math.PI) / 4;

/** @type {(cell: number, direction: number) => Point} */
const seat = (cell, direction) => moved(cellCentre(cell), angleOf(direction), RING);

/** @type {(count: string) => string} */
const shortCount = (count) => {
  if (count.length > 12) return `${count[0]}e${count.length - 1}`;
  return count.length < 4 ? count : new Intl.NumberFormat("en", { notation: "compact" }).format(Number(count));
};

/** @type {(parent: Element, at: Point, direction: number, count: string, style?: string, more?: string) => void} */
const drawFish = (parent, at, direction, count, style = "", more = "") => {
  const fish = draw(parent, "g", { class: `fish ${style}` });
  const label = shortCount(count);
  draw(fish, "title").textContent = count + more;
  drop(fish, at, angleOf(direction), FISH_RADIUS);
  write(fish, at, label, [15, 13, 10.5][label.length - 1] ?? 8);
};

/** @type {(parent: Element, at: Point, obstacle: string) => void} */
const drawCross = (parent, [x, y], obstacle) => {
  draw(parent, "path", { d: `M${x - 3},${y - 3} l6,6 m0,-6 l-6,6`, class: `blocked ${obstacle}` });
};

/** @type {(parent: Element, at: Point) => void} */
const drawHunter = (parent, at) => {
  const [upper, lower] = [-0.55, 0.55].map((angle) => moved(at, angle, 15));
  draw(parent, "path", { d: `M${at} L${lower} A15,15 0 1 1 ${upper} Z`, class: "hunter" });
  draw(parent, "circle", { cx: at[0], cy: at[1] - 8, r: 2.4, class: "eye" });
};

/** @type {(parent: Element, cell: number, attributes: Record<string, string | number>, inset?: number) => void} */
const drawSquare = (parent, cell, attributes, inset = 0) => {
  const [x, y] = cellCentre(cell).map((centre) => centre - SEA_CELL / 2 + inset);
  draw(parent, "rect", { x, y, width: SEA_CELL - 2 * inset, height: SEA_CELL - 2 * inset, ...attributes });
};

/**
 * The fish swings round its cell past each blocked direction, and then leaves.
 * @type {(parent: Element, move: Move, index: number) => void}
 */
const drawMove = (parent, { from: [cell, facing], blocked, to }, index) => {
  const move = draw(parent, "g", { class: "move", "data-note": index });
  const tried = [...blocked.map(([direction]) => direction), ...(to ? [to[1]] : [])];
  const points = tried.map((direction) => seat(cell, direction));
  if (to) points.push(seat(...to));
  if (to) arrow(move, points, 8, FISH_RADIUS + 1);
  else line(move, points);
  line(move, points, "reach");
  drop(move, seat(cell, facing), angleOf(facing), 5, "origin");
  for (const [direction, obstacle] of blocked) {
    drawCross(move, moved(cellCentre(cell), angleOf(direction), direction % 2 ? 60 : 47), obstacle);
  }
};

/**
 * Each step keeps to its right, so that a way back does not hide the way there. A step that is
 * taken twice is drawn once. The numbers lie on the borders between cells, where no fish sits.
 * @type {(parent: Element, places: Place[], style: string, offset: number) => void}
 */
const drawPath = (parent, places, style, offset) => {
  const path = draw(parent, "g", { class: style });
  const points = places.map(seaPoint);
  const repeats = String(points.slice(0, 2)) === String(points.slice(2));
  const steps = points.slice(1, repeats ? 3 : 4).map((to, step) => {
    const ahead = Math.atan2(to[1] - points[step][1], to[0] - points[step][0]);
    const [start, end] = [points[step], to].map((point) => moved(point, ahead + Math.PI / 2, offset));
    const isLast = step === (repeats ? 0 : 2);
    arrow(path, [start, end], style === "path" ? 13 : 9, isLast && style === "path" ? 15 : 3);
    return { ahead, length: Math.hypot(end[0] - start[0], end[1] - start[1]), start };
  });
  if (style !== "path") return;
  draw(path, "circle", { cx: points[0][0], cy: points[0][1], r: 7 });
  steps.forEach(({ ahead, length, start }, step) => {
    const label = repeats && step === 0 ? "1, 3" : String(step + 1);
    const [x, y] = moved(moved(start, ahead, length / 2), ahead + Math.PI / 2, 10);
    const width = 10 + 5 * label.length;
    draw(path, "rect", { x: x - width / 2, y: y - 8, width, height: 16, rx: 8, class: "step" });
    write(path, [x, y], label, 13);
  });
};

/** @type {(picture: SharkPicture, cell: number) => string} */
const cellContent = ({ fish, shark, smell }, cell) =>
  JSON.stringify([fish.filter(([at]) => at === cell), smell[cell], String(seaPoint(shark)) === String(cellCentre(cell))]);

/** @type {(board: SVGElement, picture: SharkPicture, right: SharkPicture) => void} */
const drawShark = (board, picture, right) => {
  const { moves = [], path, rival, eaten = [], faded = [], copies = [] } = picture.action;
  drawGrid(board, 4, SEA_CELL, 22);
  board.classList.toggle("crowded", moves.length > CLEAR_MOVES);
  picture.smell.forEach((rounds, cell) => {
    if (rounds > 0) {
      drawSquare(board, cell, { class: "smelly", opacity: rounds > 1 ? 0.38 : 0.16 });
      write(board, moved(cellCentre(cell), (-3 * Math.PI) / 4, 56), rounds > 9999 ? "~" : `~${rounds}`, 12);
    }
    if (faded.includes(cell)) drawSquare(board, cell, { class: "faded" }, 4);
    if (cellContent(picture, cell) !== cellContent(right, cell)) drawSquare(board, cell, { class: "differs" }, 2);
  });
  moves.forEach((move, index) => drawMove(board, move, index));
  if (rival) drawPath(board, rival, "rival", -14);
  if (path) drawPath(board, path, "path", 4);
  for (const [cell, direction, count] of eaten) drawFish(board, seat(cell, direction), direction, count, "eaten");
  for (const [cell, direction, count] of picture.fish) {
    const copy = copies.find(([at, facing]) => at === cell && facing === direction);
    drawFish(board, seat(cell, direction), direction, count, copy ? "copy" : "", copy ? ` (+${copy[2]})` : "");
  }
  drawHunter(board, seaPoint(picture.shark));
};

/**
 * For the key. Each draws around the origin.
 * @type {Record<string, (parent: Element) => void>}
 */
const sharkSamples = {
  fish: (parent) => drawFish(parent, [-2, 0], 4, "2"),
  copy: (parent) => drawFish(parent, [-2, 0], 4, "2", "copy"),
  move: (parent) => {
    const move = draw(parent, "g", { class: "move" });
    arrow(move, [[-12, 0], [18, 0]], 8);
    drop(move, [-12, 0], 0, 5, "origin");
  },
  eaten: (parent) => drawFish(parent, [-2, 0], 4, "2", "eaten"),
  blocked: (parent) => ["edge", "shark", "smell"].forEach((kind, index) => drawCross(parent, [12 * index - 12, 0], kind)),
  shark: (parent) => drawHunter(parent, [0, 0]),
  rival: (parent) => arrow(draw(parent, "g", { class: "rival" }), [[-17, 0], [17, 0]], 9),
  smell: (parent) => {
    draw(parent, "rect", { x: -15, y: -15, width: 30, height: 30, class: "smelly", opacity: 0.38 });
    write(parent, [0, 0], "~2", 14);
  },
};
