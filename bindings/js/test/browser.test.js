// The playground, and the package itself, in Chromium. With SCREENSHOTS=FOLDER it also saves pictures.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { command, wordings } from "./command.js";
import { BAD_TOOL, QUESTION } from "./mock-service.js";

const PLAYGROUND = new URL("../site/playground.html", import.meta.url).href;
const MESSAGE = "tools.0.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'";
const TOO_LONG = "prompt is too long: 250000 tokens > 200000 maximum";
const HAIKU = JSON.stringify({
  model: "claude-haiku-4-5",
  max_tokens: 4096,
  thinking: { type: "enabled", budget_tokens: 2048 },
  messages: [QUESTION],
  tools: [{ type: "computer_20250124", name: "computer", display_width_px: 9, display_height_px: 9 }],
});
const OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];

let browser;
before(async () => {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const args = [...OFFLINE, "--disable-gpu", "--no-first-run"];
  browser = await chromium.launch({ executablePath: paths.find((path) => existsSync(path)), args });
});
after(() => browser.close());

/** The playground. The test fails if the page has an error or makes a request. */
async function open(t, width = 1280, colorScheme = "light") {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme, permissions });
  page.setDefaultTimeout(60_000);
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on(
    "request",
    (request) => request.url() !== PLAYGROUND && !request.url().startsWith("data:") && trouble.push(request.url()),
  );
  t.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(PLAYGROUND);
  const sees = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  await sees("#verdict", "Would be refused");
  return {
    page,
    sees,
    press: (name) => page.getByRole("button", { name }).first().click(),
    async paste(text) {
      await page.getByRole("button", { name: "Clear" }).click();
      await page.keyboard.insertText(text);
    },
    async copy() {
      await page.getByRole("button", { name: "Copy" }).click();
      await page.getByRole("button", { name: "Copied" }).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async picture(name) {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
    },
  };
}

test("findings stand at their lines, and a fix is shown as a diff before it is applied", async (t) => {
  const { page, sees, press, picture } = await open(t);
  await picture("findings");
  await sees("#editor .cm-lintRange-error", '"str_replace_editor"');
  await press("Line 7");
  await page.waitForFunction(() => getSelection().toString() === '"str_replace_editor"');
  await press("Fix…");
  await page.getByLabel("Unsafe fixes too").check();
  await sees("#diff .cm-deletedChunk", "str_replace_editor");
  await sees("#diff .cm-changedLine", "str_replace_based_edit_tool");
  await picture("diff");
  await press("Apply");
  await sees("#editor", "str_replace_based_edit_tool");
  assert.doesNotMatch(await page.textContent("#findings"), /name-fixed/);
  await page.keyboard.press("ControlOrMeta+z");
  await sees("#findings", "name-fixed");
});

test("the target changes the verdict", async (t) => {
  const { page, sees, paste } = await open(t);
  await paste('[{"type": "web_search_20250305", "name": "web_search"}]');
  await sees("#verdict", "No errors");
  await page.selectOption("#platform", "bedrock");
  await sees("#verdict", "Would be refused");
});

test("an error is explained, alone or with its request", async (t) => {
  const { page, sees, paste, press, picture } = await open(t, 1280, "dark");
  await paste(`Error code: 400 - ${MESSAGE}`);
  await sees("#verdict", "This is an error message");
  await paste(JSON.stringify({ tools: [BAD_TOOL] }));
  await page.fill("#error", MESSAGE);
  await sees("#explanation", "in the tool weather.get");
  await press("Indent");
  await sees("#findings button", "Line 4");
  await picture("error");
});

test("every wording of a refusal or a rule is explained, beside a request and in its place", async (t) => {
  const { page, paste, sees, press } = await open(t);
  const unexplained = (place) =>
    page.evaluate(
      ([all, place]) => {
        const field = document.getElementById("error");
        return all.filter(({ name, message }) => {
          if (place === "explanation") {
            field.value = message;
          } else {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", message);
            document.getElementById("clear").click();
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
          }
          // The page then answers without waiting for a pause in the typing.
          field.dispatchEvent(new Event("change"));
          return ![...document.querySelectorAll(`#${place} .heading`)].some((it) => it.lastChild.textContent === name);
        });
      },
      [wordings(), place],
    );
  assert.deepEqual(await unexplained("findings"), []);
  await paste(JSON.stringify({ tools: [BAD_TOOL] }));
  assert.deepEqual(await unexplained("explanation"), []);
  await page.fill("#error", TOO_LONG);
  await press("Fix…");
  await press("Cancel");
  await sees("#request-title", "Request");
});

test("an error is used with the request that it came with, and never with the example", async (t) => {
  const { page, sees, paste, picture } = await open(t);
  await page.fill("#error", "tools.0.text_editor_20250728.name: Input should be 'str_replace_based_edit_tool'");
  await sees("#verdict", "Add your request");
  assert.doesNotMatch(await page.textContent("#results"), /found in the request|Line \d/);
  const request = JSON.stringify({ tools: [BAD_TOOL] });
  for (const together of [`${MESSAGE}\n${request}`, `${request}\n${JSON.stringify({ error: { message: MESSAGE } })}`]) {
    await page.fill("#error", "");
    await paste(together);
    await sees("#explanation", "in the tool weather.get");
  }
  await paste(request);
  assert.equal(await page.inputValue("#error"), "");
  await page.fill("#error", MESSAGE.replace(".0.", ".31."));
  await sees("#explanation", "does not match the request");
  await picture("mismatch");
});

test("a curl command fills in the target, which goes with it", async (t) => {
  const { page, sees, paste, picture } = await open(t);
  const headers = "-H 'x-api-key: SECRET' -H 'anthropic-version: 2023-06-01'";
  await paste(`curl https://api.anthropic.com/v1/messages ${headers} -d '${HAIKU}'`);
  await sees("#findings", "beta-missing");
  await picture("curl");
  assert.deepEqual([await page.inputValue("#endpoint"), await page.inputValue("#betas")], ["messages", "none"]);
  await page.reload();
  await sees("#findings", "beta-missing");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(sessionStorage)), /SECRET/);
  await paste(HAIKU.replaceAll('"', "'"));
  await sees("#read-as", "a Python literal");
  await sees("#verdict", "No errors");
  await paste(`data: ${HAIKU}`);
  await sees("#findings", "pass only the part from line 1, column 7");
});

test("a move gives what the command gives", async (t) => {
  const moves = [
    { model: "claude-opus-5-5" },
    { platform: "bedrock" },
    { model: "claude-opus-4-8", platform: "vertex" },
  ];
  for (const move of moves) {
    const { page, sees, paste, press, copy, picture } = await open(t);
    await paste(HAIKU);
    for (const [name, value] of Object.entries(move)) await page.selectOption(`#${name}`, value);
    await page.locator("#verdict:not(.good)").waitFor();
    await press("Fix…");
    await page.getByLabel("Unsafe fixes too").check();
    const flags = Object.entries(move).flatMap(([name, value]) => [`--to-${name}`, value]);
    const expected = command(["fix", "--unsafe", "--format", "json", ...flags], HAIKU);
    assert.equal(await copy(), expected.stdout);
    const { send_model: model, send_betas: betas = [], diagnostics } = JSON.parse(expected.stderr);
    for (const { rule, severity } of diagnostics) if (severity !== "note") await sees("#findings", rule);
    if (model) await sees("#findings", `Model for the URL: ${model}`);
    if (betas.length > 0) await sees("#findings", `anthropic-beta: ${betas.join(",")}`);
    await picture(`move-${Object.keys(move).join("-")}`);
    await press("Apply");
    await sees("#verdict", "No errors");
    if (model) await sees("#findings", `Model for the URL: ${model}`);
  }
});

test("a repair of 100 names on one line can be read, followed and left", async (t) => {
  const { page, sees, paste, press, picture } = await open(t);
  const tool = (_, index) => ({ name: `crm.call${index}`, input_schema: { type: "object" } });
  await paste(JSON.stringify(Array.from({ length: 100 }, tool)));
  await sees("#verdict", "100 errors");
  await press("Fix…");
  await sees("#verdict", "100 changes");
  await page.locator("article", { hasText: "/70/name" }).getByRole("button", { name: "Show" }).click();
  await sees("#diff .cm-activeLine", "crm_call70");
  await picture("renames");
  const deleted = await page.locator("#diff .cm-deletedChunk").allTextContents();
  assert.ok(deleted.length > 1 && deleted.every((text) => text.length < 80), deleted.join("\n"));
  await page.keyboard.press("Escape");
  await sees("#verdict", "100 errors");
});

test("a repair whose fixes are all unsafe opens with them", async (t) => {
  const { page, sees, paste, press } = await open(t);
  await paste(JSON.stringify({ ...JSON.parse(HAIKU), model: "claude-opus-5-5", tools: undefined }));
  await sees("#verdict", "Would be refused");
  await press("Fix…");
  await sees("#verdict", "no errors left");
  await page.getByLabel("Unsafe fixes too").uncheck();
  await sees("#verdict", /^0 changes/);
});

test("broken JSON is placed, and a request's text never becomes markup", async (t) => {
  const { page, sees, paste } = await open(t);
  await paste('{\n"tools": [}');
  await sees("#findings", "line 2, column 11");
  await paste(JSON.stringify([{ ...BAD_TOOL, name: "`<img src=x>`<i>" }]));
  await sees("#findings", "<img src=x>");
  assert.equal(await page.locator("#findings img, #findings i").count(), 0);
});

test("it fits a phone", async (t) => {
  const { page, press, picture } = await open(t, 390);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await picture("phone");
  await press("Fix…");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await picture("phone-repair");
});

test("a bundle of the package fetches its module and runs", async (t) => {
  const stdin = { contents: 'export * from "toolspec"', resolveDir: process.cwd() };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  const files = {
    "/index.js": ["text/javascript", outputFiles[0].text],
    "/wasm/toolspec_bg.wasm": [
      "application/wasm",
      readFileSync(new URL("../dist/wasm/toolspec_bg.wasm", import.meta.url)),
    ],
  };
  const server = createServer(({ url }, response) => {
    const [type, body] = files[url] ?? ["text/html", ""];
    response.writeHead(200, { "content-type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}`);
  assert.ok(await page.evaluate(async (tool) => (await import("/index.js")).check([tool]).hasErrors, BAD_TOOL));
});
