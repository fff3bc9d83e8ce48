// Stands in for VS Code and its language client, and starts what the extension asks them to.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const Module = require("node:module");
const { createMessageConnection } = require("vscode-jsonrpc/node");

const editor = { folder: "", commands: {}, opened: [], warnings: [], output: "" };

class LanguageClient {
  constructor(id, name, server, options) {
    Object.assign(this, { server, options });
    editor.client = this;
  }

  async start() {
    this.process = spawn(this.server.command, this.server.args, {
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.connection = createMessageConnection(this.process.stdout, this.process.stdin);
    this.connection.listen();
    this.greeting = await this.connection.sendRequest("initialize", {
      processId: process.pid,
      rootUri: null,
      capabilities: {},
    });
    await this.connection.sendNotification("initialized", {});
  }

  isRunning() {
    return this.process.exitCode === null;
  }

  async stop() {
    await this.connection.sendRequest("shutdown");
    await this.connection.sendNotification("exit");
    await once(this.process, "close");
  }
}

const vscode = {
  Uri: { parse: (address) => new URL(address) },
  commands: { registerCommand: (name, action) => (editor.commands[name] = action) },
  env: { openExternal: async (uri) => editor.opened.push(uri) },
  window: {
    createOutputChannel: () => ({ append: (text) => (editor.output += text), show() {} }),
    showWarningMessage: async (message) => void editor.warnings.push(message),
    get activeTextEditor() {
      return { document: { uri: { fsPath: editor.file } } };
    },
  },
  workspace: {
    getConfiguration: () => ({ get: () => editor.folder }),
    onDidChangeConfiguration() {},
  },
};

const load = Module._load;
Module._load = (name, ...rest) =>
  ({ vscode, "vscode-languageclient/node": { LanguageClient } })[name] ?? load(name, ...rest);

module.exports = editor;
