const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { findProgram, serve } = require("./product");

/** @type {LanguageClient | undefined} */
let client;
/** @type {ReturnType<typeof serve> | undefined} */
let game;

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  const output = vscode.window.createOutputChannel("Puttsmith");
  context.subscriptions.push(
    output,
    vscode.commands.registerCommand("puttsmith.play", () => play(output)),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("puttsmith")) await connect(output);
    }),
  );
  await connect(output);
}

async function deactivate() {
  await Promise.all([client?.isRunning() && client.stop(), game?.stop()]);
}

/** @param {vscode.OutputChannel} outputChannel */
async function connect(outputChannel) {
  await deactivate();
  const command = program();
  if (!command) return;
  // Not every scheme: the old versions that Git shows would get problems too.
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "golf" }));
  client = new LanguageClient(
    "puttsmith",
    "Puttsmith",
    { command, args: ["lsp"] },
    { documentSelector, outputChannel },
  );
  await client.start();
}

/** @param {vscode.OutputChannel} output */
async function play(output) {
  const document = vscode.window.activeTextEditor?.document;
  const command = program();
  if (!document || !command || (document.isDirty && !(await document.save()))) return;
  const earlier = game;
  await earlier?.stop();
  // A second click, while the earlier server ended, has started one already.
  if (game !== earlier) return;
  const started = (game = serve(command, document.uri.fsPath, (messages) =>
    output.append(messages),
  ));
  const address = await started.address;
  if (address) {
    await vscode.env.openExternal(vscode.Uri.parse(address));
  } else {
    output.show(true);
  }
}

/** If there is none, the user is asked for it meanwhile. */
function program() {
  const found = findProgram(vscode.workspace.getConfiguration("puttsmith").get("folder", ""));
  if (!found) void askForFolder();
  return found;
}

async function askForFolder() {
  if (!(await vscode.window.showWarningMessage("Where is Puttsmith unpacked?", "Choose Folder")))
    return;
  const chosen = await vscode.window.showOpenDialog({
    title: "Puttsmith's Folder",
    canSelectFiles: false,
    canSelectFolders: true,
  });
  if (chosen) {
    await vscode.workspace
      .getConfiguration("puttsmith")
      .update("folder", chosen[0].fsPath, vscode.ConfigurationTarget.Global);
  }
}

module.exports = { activate, deactivate };
