import { execFileSync } from "node:child_process";

/** The practice game that `longRunMoves` plays. */
export const LONG_RUN = "#/hard?seed=1";

/** The game file of an 8×8 run that lasts this many moves. */
export function longRunFile(moves: number): string {
  const command = ["run", "--quiet", "--example", "long_game", "--", String(moves)];
  return execFileSync("cargo", command, { encoding: "utf8", maxBuffer: 1 << 27 });
}

export function longRunMoves(moves: number): string {
  return JSON.parse(longRunFile(moves)).moves;
}
