// Keys as the hall reads them, which is as a terminal sends them.

export const ENTER = "\r";
export const ESCAPE = "\x1b";
export const CLEAR = "\x15";
export const COMMAND = "/";

/** @type {Record<string, string | undefined>} */
export const NAMED_KEYS = {
  Enter: ENTER,
  Escape: ESCAPE,
  Backspace: "\b",
  F1: "\x1bOP",
  F2: "\x1bOQ",
  F3: "\x1bOR",
  F5: "\x1b[15~",
  F7: "\x1b[18~",
  F10: "\x1b[21~",
  ArrowUp: "\x1b[A",
  ArrowDown: "\x1b[B",
  ArrowRight: "\x1b[C",
  ArrowLeft: "\x1b[D",
};
