// The data that door/ui/presenters/html.py sends. Each kind's own fields are beside its drawing.

/**
 * @typedef {string | [string, number]} Span Text, and one of a PC's sixteen colours
 *
 * @typedef {object} Part
 * @property {string} part Its kind
 * @property {string[]} say Its meaning in words
 * @property {"table" | "side" | "over" | "news"} region
 * @property {number[] | null} box Its left, top, right and bottom on a terminal
 * @property {string} [text]
 * @property {{list?: Span[][]}[]} [blocks]
 *
 * @typedef {object} Prompt
 * @property {string} entry
 * @property {[string, string][]} picks
 * @property {{action: string, key: string, on: string, how: string}[]} choices
 *
 * @typedef {object} Page
 * @property {string} title
 * @property {number} felt
 * @property {Part[]} parts
 * @property {Prompt | null} prompt
 * @property {string[]} [held] The keys of the dice that the caller is holding
 */

export {};
