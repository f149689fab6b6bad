// The command, to compare with. TOOLSPEC names it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

const COMMAND = process.env.TOOLSPEC ?? fileURLToPath(new URL("../../../target/debug/toolspec", import.meta.url));

export function command(args, input) {
  const settings = { input, cwd: tmpdir(), encoding: "utf8", maxBuffer: Infinity };
  const { stdout, stderr, error } = spawnSync(COMMAND, args, settings);
  assert.ifError(error);
  return { stdout, stderr };
}

/** Each known wording of the service as a message, with the name of its refusal or rule. */
export function wordings() {
  const { refusals, rules } = JSON.parse(command(["export"]).stdout);
  return [refusals, rules].flatMap((causes) => {
    const found = Object.entries(causes).flatMap(([name, cause]) =>
      cause.service_says.map((wording) => ({ name, message: wording.replaceAll("*", " 3 ") })),
    );
    assert.ok(found.length > 0);
    return found;
  });
}
