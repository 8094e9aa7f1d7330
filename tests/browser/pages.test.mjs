// SHARKTAIL names the binary and CHROMIUM the browser, where the defaults do not fit.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const TAIL = "4 1 30\n0 1 2 3\n4 4 0 4\n4 0 0 4\n4 4 4 4\n";
const SHARK = "2 7\n1 2 5\n3 3 2\n4 1\n";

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
  const ran = spawnSync(binary, [...command, name, "--html", "page.html"], { cwd: folder, encoding: "utf8" });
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
  assert.match(await page.textContent("#details"), /di: WA on two.in#2.*Answer71Output⟨BOM⟩71/s);
  await page.keyboard.press("Escape");
  await page.locator("#cases td").nth(4).press("Enter");
  assert.match(await page.textContent("#details"), /Output1\n2\n.*cut.*100000\n28.*Hint.*debug prints/s);
  await page.locator(".sheet").first().evaluate((sheet) => (sheet.scrollLeft = 400));
  assert.ok((await page.locator("#marks tbody th").first().boundingBox()).x > 0);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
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

test("the replay follows buttons, keys, the slider and play", async (t) => {
  const page = await open(t, ["<b>.in", TAIL], ["trace"]);
  const round = () => page.textContent("#round");
  assert.equal(await page.textContent("h1"), "tail: <b>.in, case 1");
  assert.equal(await round(), "Start");
  await page.click("#forward");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent(".hit"), "[A2]");
  await page.keyboard.press("ArrowDown");
  assert.equal(await round(), "Round 2");
  await page.keyboard.press("End");
  assert.equal(await page.textContent(".total"), "score: 71");
  await page.fill("#slider", "57");
  assert.equal(await round(), "Round 29");
  await page.keyboard.press("Space");
  await page.getByText("Round 30").waitFor();
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("a mistake is shown beside the right game, and fits a phone", async (t) => {
  const page = await open(t, ["1.in", SHARK], ["trace", "--mistake", "smell-ignored"], 360);
  assert.equal(await page.locator(".board").count(), 2);
  await page.keyboard.press("End");
  assert.equal(await page.locator(".total").first().textContent(), "fish: 28");
  assert.ok((await page.locator(".differs").count()) > 0);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
});

test("the benchmark's plots name each solution as text, and fit a phone", async (t) => {
  const commands = [`${binary} solve`, `env X='<b>' ${binary} solve`].flatMap((command) => ["--command", command]);
  const page = await open(t, ["1.in", TAIL], ["bench", "--repeats", "2", ...commands], 380);
  const labels = await page.locator("figure svg text").allTextContents();
  assert.ok(labels.some((label) => label.includes("X='<b>'")), labels.join());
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
