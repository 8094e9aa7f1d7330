"use strict";
/* exported draw, write, line, arrow, drop, drawGrid, moved */

// Shapes that both games use. These scripts are joined into one, in the order svg, shark, tail, player.

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {[row: number, column: number]} Place
 */

/** @type {(parent: Element, tag: string, attributes?: Record<string, string | number>) => SVGElement} */
const draw = (parent, tag, attributes = {}) => {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
};

/** @type {(parent: Element, at: Point, text: string | number, size: number, style?: string) => void} */
const write = (parent, [x, y], text, size, style = "") => {
  draw(parent, "text", { x, y, "font-size": size, class: style }).textContent = String(text);
};

/** @type {(parent: Element, points: Point[], style?: string) => SVGElement} */
const line = (parent, points, style = "") => draw(parent, "polyline", { points: points.join(" "), class: style });

/**
 * Angles are in radians, clockwise from the right.
 * @type {(from: Point, angle: number, distance: number) => Point}
 */
const moved = ([x, y], angle, distance) => [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];

/**
 * A line whose tip stops `gap` before its last point.
 * @type {(parent: Element, points: Point[], size: number, gap?: number) => void}
 */
const arrow = (parent, points, size, gap = 0) => {
  const [from, to] = points.slice(-2);
  const back = Math.atan2(from[1] - to[1], from[0] - to[0]);
  const tip = moved(to, back, gap);
  line(parent, [...points.slice(0, -1), moved(tip, back, size / 2)]);
  const corners = [tip, moved(tip, back - 0.45, size), moved(tip, back + 0.45, size)];
  draw(parent, "polygon", { points: corners.join(" "), class: "tip" });
};

/**
 * A circle that comes to a point on the side that it faces.
 * @type {(parent: Element, centre: Point, angle: number, radius: number, style?: string) => void}
 */
const drop = (parent, centre, angle, radius, style = "") => {
  const [left, right] = [-0.84, 0.84].map((turn) => moved(centre, angle + turn, radius));
  const d = `M${moved(centre, angle, radius * 1.5)} L${right} A${radius},${radius} 0 1 1 ${left} Z`;
  draw(parent, "path", { d, class: style });
};

/**
 * Empties the board, and draws its lines and its row and column numbers.
 * @type {(board: SVGElement, width: number, cell: number, margin: number) => void}
 */
const drawGrid = (board, width, cell, margin) => {
  const size = width * cell;
  board.replaceChildren();
  board.setAttribute("viewBox", `${-margin} ${-margin} ${size + margin * 1.6} ${size + margin * 1.6}`);
  for (let index = 0; index <= width; index++) {
    const at = index * cell;
    draw(board, "path", { d: `M${at},0 V${size} M0,${at} H${size}`, class: "grid" });
    if (index === 0) continue;
    write(board, [at - cell / 2, -margin * 0.6], index, 15, "axis");
    write(board, [-margin * 0.6, at - cell / 2], index, 15, "axis");
  }
};
