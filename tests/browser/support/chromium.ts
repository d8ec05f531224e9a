import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of a program on PATH. */
export function onPath(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"],
};
