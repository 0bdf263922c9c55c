// Starts `rebellion lsp` for YAML files. The server tells a story's files from the rest.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;
let restarting = Promise.resolve();

async function start() {
  const settings = vscode.workspace.getConfiguration("rebellion");
  const server = { command: settings.get("program"), args: ["lsp", ...settings.get("options")] };
  const options = { documentSelector: [{ scheme: "file", language: "yaml" }] };
  client = new LanguageClient("rebellion", "Rebellion", server, options);
  try {
    await client.start();
  } catch {
    offerSettings(server.command);
  }
}

async function offerSettings(program) {
  const message = `Rebellion could not run "${program} lsp". Say where the rebellion command is.`;
  if (await vscode.window.showErrorMessage(message, "Open the setting")) {
    vscode.commands.executeCommand("workbench.action.openSettings", "rebellion.program");
  }
}

async function stop() {
  if (client?.isRunning()) await client.stop();
}

// One at a time, since a setting changes with each letter typed into it.
function restart() {
  restarting = restarting.then(stop).then(start, start);
  return restarting;
}

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.commands.registerCommand("rebellion.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("rebellion") && restart()),
  );
  return restart();
};

exports.deactivate = stop;
