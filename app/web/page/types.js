// What the host sends. docs/protocol.md describes each field. Those that are false, 0 or empty may be left out.

/**
 * @typedef {{seat: number, name: string, rating: number, presence: string}} Member
 * @typedef {Member & {waiting: boolean, claims?: number, leftBehind?: boolean}} Watcher
 * @typedef {Member & {ready: boolean, colour: number, status: string, filled: number, stoppedAt: number,
 *   givens?: number, cells?: number, headStart?: number, helpingHand?: boolean}} Seat
 * @typedef {{name: string, points: number, rank: number, colour: number, places?: number[]}} Score
 * @typedef {{friendly?: boolean, mostMoves: number, lastMinute: number}} Rules
 * @typedef {{phase: string, level: string, variant?: string, rules: Rules, race: number, startsAt: number,
 *   endsAt: number, lastMinute: boolean, seats: Seat[], watchers?: Watcher[], scores?: Score[], cupRaces?: number,
 *   cupRun?: number, goesWithoutAt?: number, change?: {kind: string, name?: string}, hostName?: string,
 *   evenedOut?: boolean}} Table
 * @typedef {{givens: string, grid: string, moves: number}} Board
 * @typedef {{seat: number, name: string, rating: number, colour: number, place: number | null, status: string,
 *   ms: number, right: number, headStart?: number, helpingHand?: boolean}} Racer
 * @typedef {{outcome: string, rules: Rules, hinted: boolean, interrupted?: boolean, seats: Racer[]}} RaceRecord
 * @typedef {[string, ...(string | number | boolean)[]]} Command
 *
 * @typedef {Table & {event: 'table'} | {event: 'dealt', race: number, board: Board} | {event: 'moved', move: Command}
 *   | {event: 'marked', wrong: number[]} | {event: 'pointed', cell: number}
 *   | {event: 'progress', seat: number, filled: number} | {event: 'quiet', outAt: number | null}
 *   | {event: 'over', race: number, record: RaceRecord}} TableEvent
 * @typedef {{obeyed: number, events: TableEvent[]}} Update
 * @typedef {Update & {type: 'welcome', seat: number, token: string, now: number} | Update & {type: 'update'}
 *   | {type: 'pong', sent: number, now: number} | {type: 'goodbye', reason: string}} HostFrame
 *
 * @typedef {{cell: number, row: number, column: number, given: number, peers: number[], within: string[]}} LayoutCell
 * @typedef {{tag?: string, style?: string, attributes?: Record<string, string | number>, text?: string,
 *   cells?: number[], beneath: boolean, light: string, dark: string}} Shape
 * @typedef {{cells: number[], weights: number[], total: number}} Sum
 * @typedef {{cells: number[], partners: number[]}} Pair
 * @typedef {{size: number, cells: LayoutCell[], sums: Sum[], pairs: Pair[], shapes: Shape[],
 *   lengths: Record<string, number>}} Layout
 *
 * @typedef {{standard: string, friendly: string, rule: string, mostHeadStart: number}} Kind
 * @typedef {{language: string, version: object, longestName: number, words: Record<string, string>,
 *   kinds: Record<string, Kind>}} Catalogue
 */

/**
 * One screen of the page. It is told of every change, and several times a second that time has passed.
 * @typedef {{node: HTMLElement, update: () => void, tick?: () => void, key?: (event: KeyboardEvent) => void}} Screen
 */

export {};
