/**
 * What passes between the page and py/lucie/api.py.
 *
 * @typedef {{do: string, [detail: string]: unknown}} Command
 * @typedef {(command: Command) => void} Send
 * @typedef {{label: string, command: Command}} Button
 *
 * @typedef {object} Card
 * @property {number} id Lasts as long as the game. A face-down card has nothing else.
 * @property {string} [text]
 * @property {string} [index]
 * @property {string} [suit]
 * @property {string[]} [to] The piles that it may be dropped on.
 * @property {string} [tap] The pile that a tap sends it to.
 * @property {boolean} [folds] May shrink to a sliver when room is short.
 * @property {boolean} [lit]
 * @property {boolean} [hint]
 *
 * @typedef {object} Pile
 * @property {string} id
 * @property {string} kind "fan" spreads down and "waste" sideways; the others show one card.
 * @property {string} label
 * @property {Card[]} cards Back card first.
 * @property {number} lifts How many front cards can be picked up.
 * @property {Card | null} awaits Shown while it is empty.
 * @property {boolean} [aimed] The hint's target.
 * @property {boolean} [hint]
 *
 * @typedef {(number | null)[][]} Rows Indices into the view's piles.
 *
 * @typedef {object} Ending
 * @property {string} title
 * @property {string} text
 * @property {{text: string, buttons?: Button[]}[]} review
 * @property {Button[]} buttons
 *
 * @typedef {object} View
 * @property {string} title
 * @property {string} name
 * @property {string} link
 * @property {string} share
 * @property {"playing" | "won" | "lost"} state
 * @property {string} level
 * @property {{name: string, label: string, value: number, before: string}[]} stats
 * @property {{time: number, runs: boolean}} clock
 * @property {Record<string, boolean>} settings
 * @property {Record<string, boolean>} actions
 * @property {{left: string, lit: boolean, hint: boolean} | null} reshuffle
 * @property {{wide: Rows, narrow: Rows, depth: number}} rows
 * @property {Pile[]} piles
 * @property {{text: string, buttons: Button[], warns: boolean}} message
 * @property {Ending | null} ending
 *
 * @typedef {(Card[] | string)[]} Picture
 * @typedef {Button & {note?: string, picture?: Picture, current?: boolean}} Item
 * @typedef {{name: string, label: string, value: string, fault: string}} Field
 * @typedef {{value: string, label: string, note: string}} Option
 * @typedef {(
 *   {kind: "text" | "heading", text: string}
 *   | {kind: "licence", name: string, text: string}
 *   | {kind: "list", items: string[]}
 *   | {kind: "picture", picture: Picture}
 *   | {kind: "table", head: string[], rows: string[][]}
 *   | {kind: "menu", items: Item[]}
 *   | {kind: "switch", name: string, label: string, value: boolean}
 *   | {kind: "choice", name: string, label: string, value: string, options: Option[]}
 *   | ({kind: "number" | "lines"} & Field)
 *   | {kind: "file", label: string, most: number, command: Command, fault: string}
 * )} Block
 *
 * @typedef {object} Dialog
 * @property {string} title
 * @property {Block[]} blocks
 * @property {Button | null} confirm
 * @property {string} cancel
 * @property {boolean} [sets] Each field is a setting, sent as soon as it changes.
 *
 * @typedef {object} Reply
 * @property {boolean} busy Send `think` until this is false.
 * @property {boolean} [working] A command is unfinished, so the view may be about to change.
 * @property {View} [view]
 * @property {Record<string, string | null>} [writes] Records to store; null removes one.
 * @property {Dialog} [dialog]
 * @property {string} [notice]
 * @property {string} [say] For screen readers.
 * @property {number[]} [wiggle] Card ids.
 * @property {number[]} [follow] The cards that moved by themselves, in order.
 * @property {string} [linked] The link in the address led to this deal.
 * @property {{name: string, text: string}} [download]
 *
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{url: string, size: number}} Asset
 */

export {};
