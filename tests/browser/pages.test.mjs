// SHARKTAIL names the binary and CHROMIUM the browser, where the defaults do not fit.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const TAIL = "4 1 30\n0 1 2 3\n4 4 0 4\n4 0 0 4\n4 4 4 4\n";
const SHARK = "2 7\n1 2 5\n3 3 2\n4 1\n";

process.env.LC_ALL = "C.UTF-8";
const binary = resolve(process.env.SHARKTAIL ?? "target/release/sharktail");
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const folder = mkdtempSync(join(tmpdir(), "sharktail-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function open(t, [name, input], command, width = 1200) {
  writeFileSync(join(folder, name), input);
  rmSync(join(folder, "page.html"), { force: true });
  const paths = command[0] === "hunt" ? [] : [name];
  const ran = spawnSync(binary, [...command, ...paths, "--html", "page.html"], { cwd: folder, encoding: "utf8" });
  assert.ok(ran.status === 0 || ran.status === 1, ran.stderr);
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  t.after(() => assert.deepEqual(problems, []));
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  return page;
}

test("what a program prints appears as text", async (t) => {
  const markup = resolve("tests/programs/verdicts/WA/markup.rs");
  const page = await open(t, ["<img src=x>.in", SHARK], ["grade", "-s", markup]);
  await page.click("#cases td");
  const failure = await page.textContent("#details");
  assert.ok(failure.includes("=1<script>document.title='ran'</script>\\x1B[2J"), failure);
  assert.ok(failure.includes("<img src=x>.in") && failure.includes(SHARK.trim()), failure);
  assert.deepEqual([await page.title(), await page.locator("img").count()], ["Gradebook", 0]);
});

function writeClass(name, programs) {
  mkdirSync(join(folder, name));
  for (const [student, body] of Object.entries(programs)) writeFileSync(join(folder, name, student), `#!/bin/sh\n${body}\n`);
  return ["grade", "--class", name, "--no-confine", "--style", "boj"];
}

test("a TA sorts the class, finds a shared cause and reads a failure in place", async (t) => {
  const command = writeClass("class", {
    ann: "read n rest; [ $n = 2 ] && echo 28 || echo 71",
    bo: "echo debug; read n rest; [ $n = 2 ] && echo 28 || echo 71",
    cy: "seq 100000; read n rest; [ $n = 2 ] && echo 28 || echo 71",
    di: String.raw`read n rest; [ $n = 2 ] && echo 28 || printf '\357\273\27771'`,
  });
  const page = await open(t, ["two.in", SHARK + TAIL], command, 360);
  const names = () => page.locator("#marks tbody th").allTextContents();
  await page.getByRole("button", { name: "Score" }).click();
  assert.deepEqual(await names(), ["bo", "cy", "di", "ann"]);
  await page.getByRole("button", { name: "Score" }).click();
  assert.equal((await names())[0], "ann");
  assert.equal(await page.locator("#causes p").first().textContent(), "debug prints (2): bo cy");
  assert.deepEqual(await page.locator(".failures th").allTextContents(), ["Failures", "2", "3"]);
  assert.equal((await page.locator("#spread .count").allTextContents()).join(""), "100001000020");

  await page.locator("#cases td").nth(7).click();
  assert.match(await page.textContent("#details"), /di: WA, two.in#2.*Answer71Output⟨BOM⟩71/s);
  await page.keyboard.press("Escape");
  await page.locator("#cases td").nth(4).press("Enter");
  assert.match(await page.textContent("#details"), /Hint.*debug prints.*Output1\n2\n.*cut.*100000\n28/s);
  await page.locator(".sheet").first().evaluate((sheet) => (sheet.scrollLeft = 400));
  assert.ok((await page.locator("#marks tbody th").first().boundingBox()).x > 0);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
});

const focused = (page) => page.evaluate("document.activeElement.id || document.activeElement.textContent");

test("a TA finds the hardest case and reads a student's cause by keyboard alone", async (t) => {
  const slow = "read n rest; while [ $n = 4 ]; do :; done; echo 28";
  const command = writeClass("keys", { kim_7_70_a: "echo 1 28", kim_8_80_a: slow, lee_9_90_a: "echo 28" });
  mkdirSync(join(folder, "set", "small"), { recursive: true });
  writeFileSync(join(folder, "set", "small", "1.in"), SHARK + TAIL + TAIL);
  const page = await open(t, ["beyond.in", SHARK.replace("2 7", "2 101")], [...command, "--time-limit", "0.1", "--max-timeouts", "1", "set"]);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  assert.deepEqual(await page.locator(".failures th").allTextContents(), ["Failures", "1", "3", "2", "0"]);
  assert.equal(await page.textContent("#most"), "Most failed: small/1.in#2 (3)");
  assert.deepEqual(await page.locator("#cases .most").allTextContents(), ["small/1.in#2", "3"]);

  // The causes, the marks and the cases are one stop each.
  await press("Tab", "Tab", "ArrowRight", "ArrowRight");
  assert.equal(await focused(page), "Score");
  await press("Enter", "Enter");
  assert.deepEqual(await page.locator("#marks tbody th").allTextContents(), ["kim (8)", "lee", "kim (7)"]);
  await press("Tab", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight");
  assert.equal(await focused(page), "TLE");
  await press("Enter");
  assert.equal(await focused(page), "details");
  assert.match(await page.textContent("#details"), /^Closekim \(8\): TLE, set\/small\/1.in#2.*?Hint1 TLE: it used more/s);
  await press("Escape");
  assert.equal(await focused(page), "TLE");
  await press("Home", "Enter", "Tab", "Enter");
  assert.deepEqual([await focused(page), await page.isHidden("#details")], ["kim (8)", true]);
  await press("Shift+Tab");
  assert.equal(await focused(page), "Score");
});

test("the tables print whole, and a large grid fits a phone", async (t) => {
  execFileSync(binary, ["gen", "tail", "--seed", "1", "--size", "n=20", "--count", "1", "-q", "-o", join(folder, "grid")]);
  const grid = readFileSync(join(folder, "grid", "0001.in"), "utf8").repeat(40);
  const names = Array.from({ length: 40 }, (_, index) => [`s${index}`, "echo 1"]);
  const page = await open(t, ["grids.in", grid], writeClass("paper", Object.fromEntries(names)), 320);
  await page.locator("#cases td").first().click();
  const input = page.locator("#details h3:text('Input') + pre");
  assert.ok(await input.evaluate((box) => box.scrollWidth <= box.clientWidth && box.textContent.length > 800));
  const lineCounts = await input.evaluate((box) => {
    const range = box.ownerDocument.createRange();
    range.selectNodeContents(box);
    return [new Set([...range.getClientRects()].map((line) => line.top)).size, box.textContent.trim().split("\n").length];
  });
  assert.deepEqual(lineCounts, [21, 21]);
  await page.setViewportSize({ width: 700, height: 800 });
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 700);
  assert.ok(await page.locator(".sheet").evaluateAll((sheets) => sheets.every((sheet) => sheet.scrollHeight <= sheet.clientHeight + 1)));
});

test("300 students and 100 cases make one small page", async (t) => {
  for (let student = 0; student < 300; student++) {
    mkdirSync(join(folder, "large", `s${student}`), { recursive: true });
    writeFileSync(join(folder, "large", `s${student}`, "many.out"), `${student % 30}\n`.repeat(100));
  }
  const page = await open(t, ["many.in", SHARK.repeat(100)], ["check", "-o", "rows.csv", "--class", "large"]);
  assert.equal(await page.locator("#cases td").count(), 30000);
  assert.ok(statSync(join(folder, "page.html")).size < 1e6);
  t.diagnostic(`loaded in ${await page.evaluate("Math.round(performance.getEntriesByType('navigation')[0].duration)")} ms`);
});

test("the replay follows buttons, keys, the slider, the round box and play", async (t) => {
  const page = await open(t, ["<b>.in", TAIL], ["trace"]);
  const round = () => page.inputValue("#round");
  assert.equal(await page.textContent("h1"), "tail: <b>.in, case 1");
  assert.equal(await round(), "0");
  await page.click("#forward");
  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent(".caption"), /right along row 1 and hits team A at rank 2/);
  assert.equal(await page.locator(".board .hit").count(), 1);
  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent(".caption"), /Team A turns round/);
  assert.equal(await page.locator(".board .turned").count(), 1);
  await page.keyboard.press("ArrowDown");
  assert.equal(await round(), "2");
  await page.keyboard.press("End");
  assert.equal(await page.textContent(".total"), "score: 71");
  await page.fill("#slider", "1");
  assert.equal(await round(), "1");

  await page.fill("#round", "29");
  await page.keyboard.press("Enter");
  await page.reload();
  assert.deepEqual([await round(), await page.textContent(".caption")], ["29", "The teams move"]);
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.getByRole("button", { name: "Play" }).waitFor();
  assert.equal(await round(), "30");
});

test("Space presses the button that has the focus", async (t) => {
  const page = await open(t, ["1.in", TAIL], ["trace"]);
  await page.focus("#forward");
  await page.keyboard.press("Space");
  assert.deepEqual([await page.inputValue("#slider"), await page.textContent("#play")], ["1", "Play"]);
});

test("a shark round shows moves, what blocked them, the path with its rival, and copies", async (t) => {
  const page = await open(t, ["1.in", "2 2\n1 1 3\n1 3 5\n1 4\n"], ["trace"]);
  const count = (selector) => page.locator(`.board ${selector}`).count();
  await page.click("#forward");
  assert.deepEqual([await count(".move"), await count(".blocked.shark"), await count(".blocked.edge")], [2, 1, 7]);
  assert.match(await page.textContent("#notes li"), /1 at \(1, 1\) facing ↑: blocked by the edge; turns to ↓ and goes to \(2, 1\)/);
  await page.hover("#notes li");
  assert.equal(await count(".move.chosen"), 1);
  await page.click("#forward");
  assert.deepEqual([await count(".path .tip"), await count(".rival .tip"), await count(".eaten"), await count(".smelly")], [3, 3, 1, 1]);
  assert.match(await page.textContent("#notes"), /Ties go by the order up, left, down, right/);
  await page.click("#forward");
  assert.equal(await count(".copy"), 2);
});

for (const [game, input, mistake] of [["shark", SHARK, "smell-ignored"], ["tail", TAIL, "rank-from-0"]]) {
  test(`a ${game} mistake opens on the last shared position, with both boards on a phone`, async (t) => {
    const page = await open(t, ["1.in", input], ["trace", "--mistake", mistake], 360);
    assert.equal(await page.locator("main .differs").count(), 0);
    await page.click("#forward");
    assert.ok((await page.locator(".board .differs").count()) > 0);
    assert.equal(await page.locator(".board").count(), 2);
    for (const board of await page.locator(".board").all()) {
      const { y, height } = await board.boundingBox();
      assert.ok(y > 0 && height > 230 && y + height <= 800, `${y} ${height}`);
    }
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  });
}

test("typing a round replaces the one shown, and Space plays after a click", async (t) => {
  const page = await open(t, ["1.in", TAIL.replace(" 30", " 1000")], ["trace", "--rounds", "7-900"]);
  assert.equal(await page.textContent("#lead"), "This page holds rounds 7 to 900 of 1000.");
  assert.match(await page.textContent("#preface"), /^After the last round, 1000,/);
  await page.click("#round", { position: { x: 30, y: 20 } });
  for (const round of ["700", "80"]) {
    await page.keyboard.type(`${round}\n`);
    assert.equal(await page.inputValue("#round"), round);
  }
  await page.click("#forward");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Pause");
});

test("the stated first difference is the first that is marked, and the button and the mark lead to it", async (t) => {
  for (const [input, mistake] of [[TAIL, "lines-reversed:3"], [TAIL, "ball-reversed:2"], [SHARK, "last-tie-wins"], [SHARK, "smell-one-round"]]) {
    const page = await open(t, ["1.in", input], ["trace", "--mistake", mistake], 360);
    assert.ok((await page.locator("#lead").boundingBox()).y < 60);
    const [, round] = (await page.textContent("#lead")).match(/^The first difference is in round (\d+)/);
    await page.keyboard.press("Home");
    for (let left = Number(await page.getAttribute("#slider", "max")); (await page.locator("main .differs").count()) === 0; left--) {
      assert.ok(left > 0, `${mistake} marks nothing`);
      await page.keyboard.press("ArrowRight");
    }
    const step = await page.inputValue("#slider");
    assert.equal(await page.inputValue("#round"), round, mistake);
    for (const way of ["#parting", "#mark"]) {
      await page.keyboard.press("End");
      await page.click(way);
      assert.equal(await page.inputValue("#slider"), step, mistake);
    }
  }
  const same = await open(t, ["1.in", TAIL], ["trace", "--mistake", "full-team-stands"]);
  assert.match(await same.textContent("#lead"), /^There is no difference/);
  assert.equal(await same.locator("#parting, #mark").count(), 0);
});

/** The labels of the boards that cover another or leave their board, and the least font size in pixels. */
const labels = (page) =>
  page.locator(".board").evaluateAll((boards) => {
    const [faults, sizes] = [[], []];
    for (const board of boards) {
      const [outer, texts] = [board.getBoundingClientRect(), [...board.querySelectorAll("text")]];
      // A text's box has room above and below its digits.
      const boxes = texts.map((text) => text.getBoundingClientRect()).map(({ left, right, top, height }) => [left, right, top + height / 5, top + (4 * height) / 5]);
      boxes.forEach(([left, right, top, bottom], index) => {
        const covers = boxes.slice(0, index).some((other) => left < other[1] && other[0] < right && top < other[3] && other[2] < bottom);
        if (covers || left < outer.left || right > outer.right || top < outer.top || bottom > outer.bottom) faults.push(texts[index].textContent);
      });
      for (const rank of board.querySelectorAll(".person + text")) sizes.push(rank.getAttribute("font-size") * board.getScreenCTM().a);
    }
    return { faults, least: Math.min(...sizes) };
  });

test("labels cover nothing, and the ranks of the largest pair can be read on a phone", async (t) => {
  const generated = (game, size) => execFileSync(binary, ["gen", game, "--seed", "3", "--size", size, "--count", "1", "-q", "-o", "-"], { encoding: "utf8" });
  const doublesBack = "1 1\n4 4 1\n2 1\n";
  for (const [input, mistake] of [[doublesBack, "last-tie-wins"], [generated("shark", "fish=10,rounds=15"), "smell-ignored"], [generated("tail", "n=20,m=5,k=25"), "no-turning"]]) {
    const page = await open(t, ["1.in", input], ["trace", "--mistake", mistake], 360);
    await page.keyboard.press("Home");
    for (let step = Number(await page.getAttribute("#slider", "max")); step > 0; step--) {
      await page.keyboard.press("ArrowRight");
      const { faults, least } = await labels(page);
      assert.deepEqual(faults, [], `${mistake}, step ${await page.inputValue("#slider")}`);
      if (mistake === "no-turning") assert.ok(Number.isFinite(least) && least >= 8.5, String(least));
    }
  }
});

test("a note that is pointed at scrolls into view", async (t) => {
  const input = execFileSync(binary, ["gen", "shark", "--seed", "3", "--size", "fish=10,rounds=15", "--count", "1", "-q", "-o", "-"], { encoding: "utf8" });
  const page = await open(t, ["1.in", input], ["trace", "--rounds", "15", "--mistake", "smell-ignored"]);
  await page.locator(".board").first().locator(".move").last().dispatchEvent("pointerover");
  const [list, note] = [await page.locator("#notes ul").first().boundingBox(), await page.locator("#notes .chosen").boundingBox()];
  assert.ok((await page.locator("#notes ul").first().evaluate((notes) => notes.scrollTop)) > 0);
  assert.ok(note.y >= list.y && note.y + note.height <= list.y + list.height + 1);
});

test("hunt's page heads the student's game as theirs, and copies the input", async (t) => {
  const page = await open(t, ["unused", ""], ["hunt", "--problem", "tail", resolve("examples/tail_wrong.py")]);
  assert.match(await page.locator("section h2").last().textContent(), /^your program/);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.click("#copy");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.equal(await page.evaluate("navigator.clipboard.readText()"), await page.textContent("#input"));
});

test("the pages speak Korean", async (t) => {
  const replay = await open(t, ["1.in", TAIL], ["trace", "--lang", "ko"]);
  await replay.click("#forward");
  assert.deepEqual([await replay.getAttribute("html", "lang"), await replay.textContent(".caption")], ["ko", "팀이 이동합니다"]);
  const book = await open(t, ["1.in", TAIL], ["grade", "--lang", "ko", "--command", "true"]);
  await book.click("#cases td");
  assert.match(await book.textContent("#details"), /닫기.*입력.*정답71출력\(없음\)비고아무것도 출력하지 않았습니다/s);
  assert.doesNotMatch(await book.innerText("body"), /undefined/);
});

test("hunt's page has the diagnosis and the input, and opens at the first wrong round", async (t) => {
  const program = `sh -c 'cat > in; read n m k < in; [ $k -lt 3 ] && ${binary} solve in || echo "<b>"'`;
  const page = await open(t, ["unused", ""], ["hunt", "--problem", "tail", "--command", program]);
  assert.match(await page.textContent("#diagnosis"), /<b>.*Round 3 is the first/s);
  assert.match(await page.textContent("#input"), /^3 1 3\n/);
  assert.deepEqual([await page.inputValue("#round"), await page.locator("b").count()], ["3", 0]);
});

test("the benchmark's plots name each solution as text, and fit a phone", async (t) => {
  const commands = [`${binary} solve`, `${binary} solve && X='<b>'`].flatMap((command) => ["--command", command]);
  const page = await open(t, ["1.in", TAIL], ["bench", "--repeats", "2", ...commands], 380);
  const labels = await page.locator("figure svg text").allTextContents();
  assert.ok(labels.some((label) => label.includes("sharktail solve:")), labels.join());
  assert.ok((await page.textContent("table")).includes("X='<b>'"));
  assert.ok((await page.locator("table").boundingBox()).y < (await page.locator("svg").boundingBox()).y);
  assert.ok(await page.evaluate(() => globalThis.document.documentElement.scrollWidth <= 380));
  assert.ok((await page.textContent("pre")).includes("engine, in memory"));
  assert.equal(await page.locator("b").count(), 0);
  assert.ok((await page.locator("svg").boundingBox()).width <= 380);
  const fills = new Set();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    fills.add(await page.locator("svg text").first().evaluate((text) => text.ownerDocument.defaultView.getComputedStyle(text).fill));
  }
  assert.equal(fills.size, 2);
});
