// SHARKTAIL names the binary and CHROMIUM the browser, where the defaults do not fit.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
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
  await page.click(".marks a");
  const failure = await page.textContent(":target");
  assert.ok(failure.includes("=1<script>document.title='ran'</script>\\x1B[2J"), failure);
  assert.ok(failure.includes("<img src=x>.in") && failure.includes(SHARK), failure);
  assert.equal(await page.locator("script, img").count(), 0);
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
