import { readFileSync } from "node:fs";

export interface GameFile {
  mode: string;
  seed?: number;
  moves: string;
  board: (number | string)[][];
  score: number | string;
  [field: string]: unknown;
}

const games: { name: string; file: GameFile }[] = JSON.parse(readFileSync("tests/data/games.json", "utf8"));

export function vector(name: string): GameFile {
  const game = games.find((game) => game.name === name);
  if (!game) throw new Error(`no game vector is called ${name}`);
  return game.file;
}

/** The number of the move that makes 2048 in "goes on past the win". */
export const WINNING_MOVE = 1017;

export const KEYS: Record<string, string> = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };
