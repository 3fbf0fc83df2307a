// Starts `halfcell lsp`, which does all the rest, highlighting included.

import { execFile } from "node:child_process";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

// Files of other languages, such as TOML, are a pack's only by where they are.
const documentSelector = [
  { scheme: "file", language: "halfcell" },
  { scheme: "file", language: "duhasm" },
  { scheme: "file", pattern: "**/pack.toml" },
  { scheme: "file", pattern: "**/text/**/*.toml" },
  { scheme: "file", pattern: "**/sprites/**/*.txt" },
  { scheme: "file", pattern: "**/meshes/**/*.obj" },
];

let client: LanguageClient | undefined;

// The starts and stops so far. Each waits for the one before, so there are never two servers.
let work = Promise.resolve();

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("Halfcell");
  const restart = () => enqueue(() => stop().then(() => start(log)));
  const onSettings = (change: vscode.ConfigurationChangeEvent) => {
    if (change.affectsConfiguration("halfcell")) {
      void restart();
    }
  };
  context.subscriptions.push(
    log,
    vscode.commands.registerCommand("halfcell.restart", restart),
    vscode.workspace.onDidChangeConfiguration(onSettings),
  );
  return restart();
}

export function deactivate(): Promise<void> {
  return enqueue(stop);
}

function enqueue(step: () => Promise<void>): Promise<void> {
  work = work.then(step, step);
  return work;
}

async function start(log: vscode.OutputChannel): Promise<void> {
  const settings = vscode.workspace.getConfiguration("halfcell");
  const command = settings.get<string>("path") || "halfcell";
  const problem = await problemWith(command);
  if (problem !== undefined) {
    void offerSettings(`"${command} lsp" cannot be run (${problem}). Install Halfcell, or set its path.`);
    return;
  }
  const options = { documentSelector, outputChannel: log, initializationOptions: { pack: settings.get<string>("pack") } };
  client = new LanguageClient("halfcell", "Halfcell", { command, args: ["lsp"] }, options);
  await client.start();
}

async function stop(): Promise<void> {
  const old = client;
  client = undefined;
  if (old?.isRunning()) {
    await old.dispose();
  }
}

// problemWith asks a program whether it is a language server, which one that is missing or too old is not.
function problemWith(command: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const child = execFile(command, ["lsp", "--stdio", "--help"], (error) => resolve(error?.message.trim()));
    child.stdin?.end();
  });
}

async function offerSettings(message: string): Promise<void> {
  const choice = await vscode.window.showErrorMessage(message, "Open Settings");
  if (choice !== undefined) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "halfcell.path");
  }
}
