// Holds the declared types to real results: each result is written out as a literal of its type, and compiled.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { check, explainError, fix, guard, locate, readPasted, registry, resolve, ResolveError } from "toolspec";
import ts from "typescript";
import { wordings } from "./command.js";
import { BAD_TOOL, MODEL, QUESTION } from "./mock-service.js";

const PLAIN = { model: MODEL, max_tokens: 64, messages: [QUESTION] };
const PARAMETER = { name: "mcp__crm__find", input_schema: { type: "object", properties: { $filter: {} } } };
const SIGNED = { role: "assistant", content: [{ type: "thinking", thinking: "So", signature: "x" }] };
const REQUESTS = [
  PLAIN,
  { ...PLAIN, tools: [BAD_TOOL, PARAMETER, { type: "bash_20250124", name: "shell" }], temperature: 0.5 },
  { ...PLAIN, model: "claude-opus-5-5", tools: [BAD_TOOL], messages: [QUESTION, SIGNED, QUESTION] },
  { ...PLAIN, tools: [{ type: "computer_20251124", name: "computer", display_width_px: 8, display_height_px: 8 }] },
  { custom_id: "a", params: { ...PLAIN, tools: [BAD_TOOL] } },
];
const MESSAGES = [
  "tools.0.custom.name: String should match pattern",
  "tools.1.custom.input_schema.properties: Property keys should match pattern",
  "prompt is too long: 250000 tokens > 200000 maximum",
  "hello there",
];
// The declared types that are no result of their own. A new type fails the test until it has a sample or stands here.
const PARTS = ["Cause", "Change", "Diagnostic", "Entry", "Fix", "Rename"];
const ARGUMENTS = ["FixOptions", "GuardOptions", "Place", "ResolveOptions", "Target"];

function resolution(family, model) {
  try {
    return [resolve(family.id, { model })];
  } catch (error) {
    assert.ok(error instanceof ResolveError);
    return [];
  }
}

async function notices() {
  const heard = [];
  for (const mode of ["warn", "refuse", "fix", "retry"]) {
    const refuse = () => Response.json({ error: { message: MESSAGES[0] } }, { status: 400 });
    const send = guard({ mode, fetch: async () => refuse(), onNotice: (notice) => heard.push(notice) });
    await send("http://127.0.0.1/v1/messages", { method: "POST", body: JSON.stringify(REQUESTS[1]) });
  }
  return heard;
}

test("every result has the keys that its type declares, and no others", async (t) => {
  const texts = REQUESTS.map((request) => JSON.stringify(request));
  const options = [{}, { unsafe: true }, { toPlatform: "vertex" }];
  const models = [MODEL, "claude-opus-99", "claude-3-opus-20240229"];
  const curl = `curl https://api.anthropic.com/v1/messages -H 'anthropic-version: 2023-06-01' -d '${texts[0]}'`;
  const results = {
    Report: texts.map((text) => check(text)),
    LocatedDiagnostic: texts.flatMap((text) => locate(text)),
    "Fixed<string>": texts.flatMap((text) => options.map((option) => fix(text, option))),
    Explanation: [
      ...MESSAGES.flatMap((message) => [undefined, ...texts].map((text) => explainError(message, text))),
      ...wordings().map(({ message }) => explainError(message)),
    ],
    Resolution: registry.families().flatMap((family) => models.flatMap((model) => resolution(family, model))),
    Pasted: [curl, `${texts[0]} ${MESSAGES[2]}`].map(readPasted),
    Notice: await notices(),
    "registry.Answer": models.map((model) => registry.takes("thinking.type=adaptive", { model })),
    "registry.Limits": [...models, ...registry.models().map(({ id }) => id)].map((model) => registry.limits({ model })),
    "registry.Version": registry.versions(),
    "registry.Family": registry.families(),
    "registry.Model": registry.models(),
    "registry.Titled": [...registry.platforms(), ...registry.features(), ...registry.endpoints()],
    "registry.Beta": registry.betas(),
    "registry.Rule": registry.rules(),
    "registry.ApiVersion": registry.apiVersions(),
  };
  const lines = Object.entries(results).flatMap(([type, values]) => {
    assert.ok(values.length > 0, type);
    return values.map((value) => `(${JSON.stringify(value)}) satisfies toolspec.${type};`);
  });
  const folder = mkdtempSync(join(tmpdir(), "toolspec-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [file, declarations] = [join(folder, "results.mts"), fileURLToPath(import.meta.resolve("toolspec"))];
  writeFileSync(file, [`import type * as toolspec from ${JSON.stringify(declarations)};`, ...lines].join("\n"));
  const settings = { strict: true, skipLibCheck: true, module: ts.ModuleKind.NodeNext, types: [] };
  const program = ts.createProgram([file], settings);
  const faults = program.getSemanticDiagnostics(program.getSourceFile(file));
  assert.deepEqual([...new Set(faults.map((fault) => ts.flattenDiagnosticMessageText(fault.messageText, " ")))], []);

  const packageFiles = program.getSourceFiles().filter(({ fileName }) => dirname(fileName) === dirname(declarations));
  const interfaces = packageFiles.flatMap(({ statements }) => statements.filter(ts.isInterfaceDeclaration));
  const held = Object.keys(results).map((type) => type.replace(/^registry\.|<.*/, ""));
  assert.deepEqual(interfaces.map(({ name }) => name.text).sort(), [...held, ...PARTS, ...ARGUMENTS].sort());
});
