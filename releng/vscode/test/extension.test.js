const assert = require("node:assert/strict");
const { mkdtempSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { after, afterEach, test } = require("node:test");
const { setTimeout } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");
const editor = require("./editor");
const extension = require("../src/extension");
const manifest = require("../package.json");

const HOLE =
  'course C "Café" { holes A }\nhole A {\n  par 2\n  map {\n    H\n    .\n    S\n  }\n}\n';
const folder = mkdtempSync(join(tmpdir(), "my holes "));

after(() => rmSync(folder, { recursive: true }));
afterEach(extension.deactivate);

async function activate(product = join(__dirname, "../../product/start")) {
  Object.assign(editor, { folder: product, file: join(folder, "a & b.golf") });
  writeFileSync(editor.file, HOLE);
  await extension.activate({ subscriptions: [] });
}

test("the server that it starts finds problems, and knows the tiles that it colours", async () => {
  await activate();
  const { connection, greeting, options } = editor.client;
  const published = new Promise((resolve) =>
    connection.onNotification("textDocument/publishDiagnostics", resolve),
  );

  await connection.sendNotification("textDocument/didOpen", {
    textDocument: {
      uri: pathToFileURL(editor.file).href,
      languageId: "golf",
      version: 1,
      text: HOLE.replace(".", "?"),
    },
  });

  assert.deepEqual(
    (await published).diagnostics.map(({ code }) => code),
    ["unknown-tile"],
  );
  assert.deepEqual(
    options.documentSelector.map(({ scheme }) => scheme),
    ["file", "untitled"],
  );
  const { rules } =
    manifest.contributes.configurationDefaults["editor.semanticTokenColorCustomizations"];
  for (const rule of Object.keys(rules)) {
    assert.ok(
      greeting.capabilities.semanticTokensProvider.legend.tokenModifiers.includes(
        rule.split(/[.:]/)[1],
      ),
      rule,
    );
  }
});

test("Play in Browser opens the file's game, which ends with the extension", async () => {
  await activate();

  await editor.commands["puttsmith.play"]();

  const [address] = editor.opened;
  while (!editor.output.includes("up to date")) await setTimeout(50);
  assert.match(await (await fetch(address)).text(), /<title>Café<.*game\.js/s);
  await extension.deactivate();
  await assert.rejects(fetch(address));
});

test("without Puttsmith it asks for the folder", async () => {
  await activate(folder);

  assert.deepEqual(editor.warnings, ["Where is Puttsmith unpacked?"]);
});
