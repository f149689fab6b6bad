import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  betas,
  check,
  explainError,
  fix,
  InputError,
  locate,
  readPasted,
  registry,
  resolve,
  ResolveError,
  version,
} from "toolspec";
import { BAD_TOOL, MODEL, NAME, QUESTION } from "./mock-service.js";

const SHELL = [{ type: "bash_20250124", name: "shell" }];
const COMPUTER = { type: "computer_20251124", name: "computer", display_width_px: 8, display_height_px: 8 };
const REQUEST = { model: MODEL, max_tokens: 64, messages: [QUESTION] };
const errors = (report) => report.diagnostics.filter((found) => found.severity === "error").map(({ rule }) => rule);

test("every form of a request gets the same report", () => {
  const text = JSON.stringify(SHELL);
  const report = check(SHELL);
  assert.ok(report.hasErrors);
  assert.deepEqual(report.diagnostics[0].fix.patch, [{ op: "replace", path: "/0/name", value: "bash" }]);
  const forms = [text, `\ufeff${text}`, Buffer.from(`x${text}`).subarray(1), new TextEncoder().encode(text).buffer];
  for (const form of forms) assert.deepEqual(check(form), report);
});

test("the target counts", () => {
  const request = { ...REQUEST, tools: [COMPUTER] };
  assert.deepEqual(betas(request), ["computer-use-2025-11-24"]);
  assert.deepEqual(errors(check(request, { betas: undefined })), []);
  assert.deepEqual(errors(check(request, { betas: [] })), ["beta-missing"]);
  assert.ok(check([{ type: "web_search_20250305", name: "web_search" }], { platform: "bedrock" }).hasErrors);
  assert.ok(!check(SHELL, { config: "[rules]\nname-fixed = 'warning'" }).hasErrors);
});

test("bad input throws one error, and the module works on", () => {
  const circular = [];
  circular.push(circular);
  const cases = [
    ['{"tools":\n  [}', {}, "syntax", /^line 2, column 4: not JSON/],
    [Uint8Array.of(255), {}, "syntax", /not UTF-8/],
    [circular, {}, "syntax", /circular/],
    [[1n], {}, "syntax", /BigInt/],
    ["[".repeat(100_000), {}, "limit", /nested/],
    [undefined, {}, "form", /expected a Messages request/],
    [SHELL, { platform: "bedrok" }, "option", /did you mean `bedrock`/],
    [SHELL, { betas: "a-beta" }, "option", /option `betas`/],
    [SHELL, { plattform: "bedrock" }, "option", /unknown option `plattform`/],
    [SHELL, "bedrock", "option", /must be an object/],
  ];
  for (const [request, options, kind, message] of cases) {
    for (const run of [check, fix]) {
      assert.throws(() => run(request, options), InputError);
      assert.throws(() => run(request, options), { kind, message });
    }
  }
  assert.ok(check(SHELL).hasErrors);
});

test("the deepest schema that is read fits the stack", () => {
  let schema = { type: "text" };
  for (let depth = 0; depth < 250; depth++) schema = { type: "array", items: schema };
  const tool = { name: "deep", strict: true, input_schema: { type: "object", properties: { a: schema } } };
  assert.ok(check([tool]).diagnostics.some(({ pointer }) => pointer.endsWith("/items/type")));
  assert.doesNotThrow(() => fix([tool], { unsafe: true }));
});

test("locate counts as JavaScript does", () => {
  const text = JSON.stringify([{ name: "ok", description: "é😀", input_schema: { type: "object" } }, ...SHELL]);
  for (const given of [text, `\ufeff${text}`]) {
    assert.deepEqual(
      locate(given).map(({ start, end }) => given.slice(start, end)),
      ['"shell"'],
    );
  }
});

test("fix gives back the form that it got", () => {
  const text = '\ufeff[ {"type": "bash_20250124",\r\n "name": "shell"} ]';
  assert.equal(fix(text).request, text.replace("shell", "bash"));
  assert.deepEqual(Buffer.from(fix(Buffer.from(text)).request), Buffer.from(text.replace("shell", "bash")));
  assert.deepEqual(fix(SHELL).request, [{ type: "bash_20250124", name: "bash" }]);
  assert.equal(SHELL[0].name, "shell");
});

test("fix gives back an equal copy of what needs no repair", () => {
  const text = '\ufeff[ {"type": "bash_20250124",\r\n "name": "bash"} ]';
  assert.equal(fix(text).request, text);
  for (const request of [new TextEncoder().encode(text), [{ type: "bash_20250124", name: "bash" }]]) {
    const copy = fix(request).request;
    assert.deepEqual(copy, request);
    copy.fill(0);
    assert.notDeepEqual(copy, request);
  }
});

test("an unsafe fix needs asking for", () => {
  assert.ok(fix([BAD_TOOL]).hasErrors);
  const fixed = fix([BAD_TOOL], { unsafe: true });
  assert.ok(!fixed.hasErrors);
  assert.deepEqual(
    fixed.renames.find(({ kind }) => kind === "tool"),
    { kind: "tool", from: NAME, to: "weather_get" },
  );
});

test("fix retargets", () => {
  const fixed = fix({ ...REQUEST, tools: [COMPUTER] }, { toPlatform: "vertex" });
  assert.deepEqual(
    [fixed.request.model, fixed.sendModel, fixed.sendBetas],
    [undefined, MODEL, ["computer-use-2025-11-24"]],
  );
});

test("an error is explained in each of its forms", () => {
  const message = "tools.0.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'";
  const [{ rule }] = check([BAD_TOOL]).diagnostics;
  for (const error of [message, new Error(message), { error: { message } }, Buffer.from(message)]) {
    assert.equal(explainError(error).rules[0], rule);
  }
});

test("a paste is taken apart", () => {
  const [body, error] = [JSON.stringify(SHELL), "prompt is too long: 250000 tokens > 200000 maximum"];
  const model = "eu.anthropic.claude-sonnet-4-6";
  assert.deepEqual(
    readPasted(`curl https://bedrock-runtime.eu-west-1.amazonaws.com/model/${model}/invoke -d '${body}'\n${error}`),
    {
      form: "a curl command",
      body,
      target: { platform: "bedrock", model, endpoint: "messages" },
      error,
    },
  );
  assert.equal(readPasted(body), undefined);
  assert.throws(() => readPasted(`sent ${body}`), { kind: "syntax", line: 1, column: 6 });
});

test("resolve", () => {
  const found = resolve("computer", { model: "claude-sonnet-4-6", platform: "bedrock", capabilities: ["zoom"] });
  assert.deepEqual([found.entry.type, found.betas], ["computer_20251124", ["computer-use-2025-11-24"]]);
  assert.ok("display_width_px" in found.entry);
  const isAmbiguous = (error) => error instanceof ResolveError && error.variants.length === 2;
  assert.throws(() => resolve("tool_search", { model: MODEL }), isAmbiguous);
});

test("lookups", () => {
  assert.equal(registry.version("tool_search_tool_regex").family, "tool_search");
  assert.equal(registry.model("us.anthropic.claude-sonnet-4-6").id, "claude-sonnet-4-6");
  assert.equal(registry.version("no such"), undefined);
  assert.equal(registry.support("web_search_20250305", { platform: "bedrock" }), "no");
  assert.ok(registry.endpoints().every(({ title }) => title));
  assert.ok(registry.apiVersions().some(({ id }) => id === "2023-06-01"));
});

test("the package has the library's version", () => {
  assert.equal(JSON.parse(readFileSync(new URL("../package.json", import.meta.url))).version, version);
});

const verdicts = process.env.TOOLSPEC_VERDICTS;
test(
  "every case gets the command's report",
  { skip: !verdicts && "no conformance cases: see bindings/verdicts.py" },
  () => {
    const respelled = (findings) => JSON.parse(JSON.stringify(findings).replaceAll('"custom_id":', '"customId":'));
    for (const line of readFileSync(verdicts, "utf8").trim().split("\n")) {
      const { id, text, target, report } = JSON.parse(line);
      const { api_version: apiVersion, ...rest } = target;
      const found = check(text, { ...rest, apiVersion });
      assert.deepEqual(respelled(found.diagnostics), respelled(report.diagnostics), id);
      assert.deepEqual(found.requiredBetas, report.required_betas, id);
      assert.equal(found.hasErrors, errors(report).length > 0, id);
    }
  },
);
