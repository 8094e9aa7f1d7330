/* global draw, write, line, arrow, drop, drawGrid */
/* exported drawTail, tailSamples, unfoldTeams */

/**
 * @typedef {{width: number, rails: Place[][], names: string[]}} Field
 * @typedef {{place: Place, rank: number, points: number}} Hit
 * @typedef {{heading: "right" | "down" | "left" | "up", line: number, last: Place | null, hits: Hit[]}} Ball
 * @typedef {"same" | "turned" | {head: Place} | Place[]} Change
 * @typedef {{changes: Change[], teams: Place[][], action: {ball?: Ball, turned?: number[]}}} TailPicture
 */

const FIELD_CELL = 32;
const PERSON_RADIUS = 13.5;
const RANK_SIZE = 18;
/** A rank any smaller than this on the screen cannot be read. */
const LEAST_RANK_PIXELS = 9;

/** @type {(place: Place) => Point} */
const fieldPoint = ([row, column]) => [(column + 0.5) * FIELD_CELL, (row + 0.5) * FIELD_CELL];

/**
 * The page holds only what changed in each picture. This fills in where everybody stands.
 * @type {(pictures: TailPicture[]) => void}
 */
const unfoldTeams = (pictures) => {
  pictures.forEach((picture, index) => {
    picture.teams = picture.changes.map((change, team) => {
      if (Array.isArray(change)) return change;
      const before = pictures[index - 1].teams[team];
      if (change === "same") return before;
      return change === "turned" ? [...before].reverse() : [change.head, ...before.slice(0, -1)];
    });
  });
};

/** @type {(parent: Element, at: Point, radius: number, style: string) => void} */
const drawRing = (parent, [cx, cy], radius, style) => {
  draw(parent, "circle", { cx, cy, r: radius, class: style });
};

/** @type {(parent: Element, at: Point, rank: number) => void} */
const drawPerson = (parent, at, rank) => {
  drawRing(parent, at, PERSON_RADIUS, "person");
  write(parent, at, rank, rank < 100 ? RANK_SIZE : 13);
};

/** @type {(parent: Element, at: Point, angle: number, name: string) => void} */
const drawHead = (parent, at, angle, name) => {
  drop(parent, at, angle, PERSON_RADIUS + 0.5, "head");
  write(parent, at, `${name}1`, name.length > 1 ? 12 : RANK_SIZE - 1);
};

/** @type {(parent: Element, field: Field, team: number, people: Place[], hasTurned: boolean) => void} */
const drawTeam = (parent, { rails, names }, team, people, hasTurned) => {
  const group = draw(parent, "g", { class: `team team${team % 5}` });
  const [head, ...others] = people.map(fieldPoint);
  line(group, [head, ...others], "chain");
  others.forEach((at, index) => drawPerson(group, at, index + 2));

  // The head faces the cell of its rail that the second person is not in.
  const rail = rails[team].map(fieldPoint);
  const index = rail.findIndex((at) => String(at) === String(head));
  const beside = [rail[(index + 1) % rail.length], rail[(index + rail.length - 1) % rail.length]];
  const ahead = String(beside[0]) === String(others[0]) ? beside[1] : beside[0];
  drawHead(group, head, Math.atan2(ahead[1] - head[1], ahead[0] - head[0]), names[team]);
  if (hasTurned) drawRing(group, head, PERSON_RADIUS + 6, "turned");
};

/** @type {(parent: Element, width: number, ball: Ball) => void} */
const drawBall = (parent, width, { heading, line: index, last, hits }) => {
  /** @type {Record<Ball["heading"], Place>} */
  const starts = { right: [index, -0.75], down: [-0.75, index], left: [index, width - 0.25], up: [width - 0.25, index] };
  const [group, start] = [draw(parent, "g", { class: "ball" }), fieldPoint(starts[heading])];
  drawRing(group, start, 6, "tip");
  if (last) arrow(group, [start, fieldPoint(last)], 11, hits.length ? PERSON_RADIUS : -FIELD_CELL / 2);
  for (const { place } of hits) drawRing(group, fieldPoint(place), PERSON_RADIUS + 3, "hit");
};

/** @type {(teams: Place[][]) => Map<string, {place: Place, rank: number}>} */
const ranksByPlace = (teams) => new Map(teams.flatMap((people) => people.map((place, rank) => [String(place), { place, rank }])));

/** @type {(board: SVGElement, field: Field, picture: TailPicture, right: TailPicture) => void} */
const drawTail = (board, field, { teams, action: { ball, turned = [] } }, right) => {
  drawGrid(board, field.width, FIELD_CELL, 34);
  board.style.setProperty("--largest", `${(field.width + 2) * 4}rem`);
  board.style.setProperty("--smallest", `${((field.width + 2) * FIELD_CELL * LEAST_RANK_PIXELS) / RANK_SIZE}px`);
  for (const rail of field.rails) draw(board, "polygon", { points: rail.map(fieldPoint).join(" "), class: "rail" });
  teams.forEach((people, team) => drawTeam(board, field, team, people, turned.includes(team)));
  if (ball) drawBall(board, field.width, ball);

  const [ranks, rightRanks] = [ranksByPlace(teams), ranksByPlace(right.teams)];
  for (const [key, { place }] of new Map([...ranks, ...rightRanks])) {
    if (ranks.get(key)?.rank !== rightRanks.get(key)?.rank) drawRing(board, fieldPoint(place), PERSON_RADIUS + 3.5, "differs");
  }
  for (const hit of ball?.hits ?? []) {
    const isRight = right.action.ball?.hits.some((other) => JSON.stringify(other) === JSON.stringify(hit));
    if (!isRight) drawRing(board, fieldPoint(hit.place), PERSON_RADIUS + 6, "differs");
  }
};

/**
 * For the key. Each draws around the origin.
 * @type {Record<string, (parent: Element) => void>}
 */
const tailSamples = {
  head: (parent) => drawHead(draw(parent, "g", { class: "team team0" }), [-3, 0], 0, "A"),
  person: (parent) => drawPerson(draw(parent, "g", { class: "team team0" }), [0, 0], 2),
  rail: (parent) => line(parent, [[-13, 0], [13, 0]], "rail"),
  ball: (parent) => arrow(draw(parent, "g", { class: "ball" }), [[-15, 0], [17, 0]], 11),
  differs: (parent) => drawRing(parent, [0, 0], PERSON_RADIUS + 2, "differs"),
};
