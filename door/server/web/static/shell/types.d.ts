// What the hall sends, as far as the shell reads it.

export interface Choice {
  action: string;
  key: string;
  name: string;
  label: string;
  how: "press" | "type" | "word" | "note";
  on: string;
  guarded: boolean;
  spare: boolean;
  weight: "" | "peer" | "quiet" | "control";
  mid_line: "" | "answers" | "clears" | "sends";
  fills: string;
  shares: Share | null;
}

export interface Share {
  lines: string[];
  address: string;
}

export interface BidRange {
  face: number;
  names: [one: string, several: string];
  least: number;
  most: number;
  likely: number;
}

export interface Prompt {
  label: string;
  entry: "" | "amount" | "dice" | "faces" | "bid" | "text" | "secret";
  table: "" | "alone" | "company";
  any_key: boolean;
  has_escape: boolean;
  escapes_by: string | null;
  explained: string;
  amounts: [least: number, most: number] | null;
  bids: BidRange[];
  picks: [keys: string, label: string][];
  choices: Choice[];
}

/** What the page sends: a choice's action, or "send", "back" or "continue". */
export interface Act {
  action: string;
  args?: string[];
  by_key?: boolean;
  is_older?: boolean;
}

/** Its character or name; the choice that it stands for; when; and how long after the last. */
export interface Key {
  text: string;
  choice: string;
  at: number;
  pause: number;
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
  address: string;
}

/** `obeyed` counts the page's messages that this is a reply to. */
export interface Shown {
  page: Page;
  turn: number;
  obeyed: number;
}

export type Note = [hertz: number, seconds: number];

export type Message =
  | ({ type: "page" } & Shown)
  | { type: "turns"; count: number }
  | { type: "receipt"; arrived: boolean | null }
  | { type: "pong" }
  | { type: "are-you-there" }
  | { type: "tell"; line: string }
  | { type: "sound"; notes: Note[] }
  | { type: "bye"; words: string; why: string; reconnect: boolean }
  | { type: "signed-in"; name: string; guest: boolean; claim: string };

export interface Session {
  name: string | null;
  guest?: boolean;
  turns: number;
  hall: string;
  guests: boolean;
  sign_ups: boolean;
  edition: string;
}

/** A button to draw. It has an `action` or a `control` to send, or something to put in the line. */
export interface Button {
  label: string;
  action?: string;
  control?: string;
  fills?: string;
  amount?: number;
  face?: number;
  caption?: string;
  pick?: string;
  line?: string;
  shortcut?: string;
  look?: string;
}
