// What the hall sends, as far as the shell reads it.

export interface Choice {
  key: string;
  name: string;
  does: string;
  touch_label: string;
  mid_line: "" | "answers" | "clears";
  how: "press" | "type" | "word" | "note";
  on: string;
}

export interface Prompt {
  label: string;
  touch_label: string;
  entry: "" | "amount" | "dice" | "faces" | "text" | "secret";
  any_key: boolean;
  escape: string | null;
  amounts: [least: number, most: number] | null;
  choices: Choice[];
}

export interface Part {
  part: string;
  say: string[];
  keys?: [name: string, does: string][];
}

export interface Page {
  title: string;
  felt: number;
  parts: Part[];
  prompt: Prompt | null;
  typed: string;
}

export type Note = [hertz: number, seconds: number];

export type Message =
  | { type: "page"; turn: number; page: Page }
  | { type: "typed"; turn?: number; typed: string }
  | { type: "pong" }
  | { type: "are-you-there" }
  | { type: "tell"; line: string }
  | { type: "sound"; notes: Note[] }
  | { type: "bye"; words: string; why: string; reconnect: boolean }
  | { type: "signed-in"; name: string; guest: boolean; claim: string };

export interface Session {
  name: string | null;
  guest?: boolean;
  hall: string;
  guests: boolean;
  edition: string;
}

/** A button to draw. It has `keys` to send, or something to do to the line. */
export interface Button {
  label: string;
  keys?: string;
  fill?: string;
  amount?: number;
  face?: number;
  shortcut?: string;
  look?: string;
}
