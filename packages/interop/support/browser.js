import { chromium } from "playwright-core";
import { runCommand } from "./run.js";

export async function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? (await runCommand("which", ["chromium"])).trim();
  return chromium.launch({ executablePath });
}
