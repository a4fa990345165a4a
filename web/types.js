// What Python takes and sends. `./build.sh types` writes this file from `py/diavolo/app/protocol`.

/** @typedef {(event: AppEvent) => Promise<void>} Send Resolves once the reply is drawn. */
/** @typedef {{x: number, y: number, w: number, h: number}} Rect */

/** @typedef {{at: number, now: number, today: string, held?: boolean}} Stamp */
/** @typedef {{pile?: string, index?: number, card?: string}} Pointed */
/** @typedef {{pile?: string, index?: number, card?: string, type: "tap", again?: boolean, soon?: boolean, at?: number}} TapEvent */
/** @typedef {{pile?: string, index?: number, card?: string, type: "up"}} UpEvent */
/** @typedef {{pile?: string, index?: number, card?: string, type: "drop", to: string}} DropEvent */
/** @typedef {{pile?: string, index?: number, card?: string, type: "pick"}} PickEvent */
/** @typedef {{pile?: string, index?: number, card?: string, type: "key", key: string, repeat?: boolean}} KeyEvent */
/** @typedef {{type: "undo" | "redo" | "restart" | "finish"}} StepEvent */
/** @typedef {{type: "send-anyway", move: string}} SendAnywayEvent */
/** @typedef {{type: "return", to: number}} ReturnEvent */
/** @typedef {{type: "mode", name: string, do?: string, value?: number, link?: string}} ModeEvent */
/** @typedef {{type: "tick" | "dismiss" | "escape" | "export" | "reset" | "midnight" | "moved"}} PlainEvent */
/** @typedef {{game: string, deal: number, play?: string}} Opening */
/** @typedef {{code: string, folder: string, name: string, offer: string}} Language */
/** @typedef {{type: "open", again: boolean, stored: Record<string, string>, loaded?: Array<string>, dropped?: boolean, storage: boolean, failing?: boolean, installed?: boolean, foreign?: boolean, query: Array<Array<string>>, fragment: Array<Array<string>>, play?: string | null, opening: Opening | null, answered?: Array<unknown>, game: string, games?: Array<string>, felt?: string | null, language?: string, languages?: Array<Language>, chosen?: string | null, liked?: Array<string>, site: string, release: string, contact: string | null, browser: string, framed: boolean, visible: boolean, still: boolean}} OpenEvent */
/** @typedef {{type: "link", query: Array<Array<string>>, fragment: Array<Array<string>>}} LinkEvent */
/** @typedef {{type: "new", grade?: string}} NewEvent */
/** @typedef {{type: "choose", value?: number | string, day?: string, game?: string}} ChooseEvent */
/** @typedef {{type: "resume", play: string}} ResumeEvent */
/** @typedef {{type: "switch", game: string}} SwitchEvent */
/** @typedef {{type: "stored", stored: Record<string, string | null>, was?: Record<string, string | null>, loaded?: Array<string>}} StoredEvent */
/** @typedef {{type: "saving", failing: boolean}} SavingEvent */
/** @typedef {{type: "persistence", granted: boolean}} PersistenceEvent */
/** @typedef {{type: "stored-whole", ok: boolean}} StoredWholeEvent */
/** @typedef {{format: string | null, version: number | null, count: number | null}} FileHeader */
/** @typedef {{type: "import", size: number, header: FileHeader | null}} ImportEvent */
/** @typedef {{type: "import-entries", entries: Array<Array<string>>, aside: Array<Array<string>>}} ImportEntriesEvent */
/** @typedef {{type: "host", text: string}} HostEvent */
/** @typedef {{type: "dialog", name?: string, month?: string, day?: string, rows?: number}} DialogEvent */
/** @typedef {{type: "set", name: string, value: string}} SetEvent */
/** @typedef {{type: "language", code: string, unreached?: boolean}} LanguageEvent */
/** @typedef {{type: "visibility", visible: boolean}} VisibilityEvent */
/** @typedef {{type: "offline", update: boolean}} OfflineEvent */
/** @typedef {{type: "motion", still: boolean}} MotionEvent */
/** @typedef {TapEvent | UpEvent | DropEvent | PickEvent | KeyEvent | StepEvent | SendAnywayEvent | ReturnEvent | ModeEvent | PlainEvent | OpenEvent | LinkEvent | NewEvent | ChooseEvent | ResumeEvent | SwitchEvent | StoredEvent | StoredWholeEvent | SavingEvent | PersistenceEvent | ImportEvent | ImportEntriesEvent | HostEvent | DialogEvent | SetEvent | LanguageEvent | VisibilityEvent | OfflineEvent | MotionEvent} AppEvent */
/** @typedef {{label: string, event: AppEvent, href?: string, detail?: string, primary?: boolean, current?: boolean, standing?: string, language?: string}} Action */
/** @typedef {{label: string, limit: number}} Upload */
/** @typedef {{kind: "heading", text: string}} HeadingBlock */
/** @typedef {{kind: "text", text: string, tone: string}} TextBlock */
/** @typedef {{kind: "buttons", items: Array<Action | Upload>, style: string}} ButtonsBlock */
/** @typedef {{kind: "family", label: string, detail: string, items: Array<Action>}} FamilyBlock */
/** @typedef {{kind: "guide"}} GuideBlock */
/** @typedef {{kind: "switch", name: string, label: string, value: string, detail: string}} SwitchBlock */
/** @typedef {{value: string, label: string}} Option */
/** @typedef {{kind: "choice", name: string, label: string, value: string, options: Array<Option>}} ChoiceBlock */
/** @typedef {{label: string, event: ChooseEvent}} Submit */
/** @typedef {{kind: "field", label: string, value: string, error: string, submit: Submit}} FieldBlock */
/** @typedef {{kind: "figures", items: Array<Array<string>>}} FiguresBlock */
/** @typedef {{kind: "chart", bars: Array<string>, slots: number, legend: Array<Array<string>>, label: string}} ChartBlock */
/** @typedef {{kind: "plot", percents: Array<number>, ticks: Array<string>, ends: Array<string>, label: string}} PlotBlock */
/** @typedef {{kind: "table", label: string, head: Array<string>, rows: Array<Array<string | number>>, style: string}} TableBlock */
/** @typedef {{kind: "columns", blocks: Array<TableBlock>}} ColumnsBlock */
/** @typedef {{face: string, name: string}} Face */
/** @typedef {{kind: "cards", cards: Array<Face>}} CardsBlock */
/** @typedef {{label: string, event: AppEvent, text: string, standing: string, chosen: boolean, today: boolean, open: boolean}} Day */
/** @typedef {{kind: "calendar", label: string, weekdays: Array<string>, blanks: number, days: Array<Day>, earlier: Action, later: Action, latest: boolean}} CalendarBlock */
/** @typedef {{label: string, href: string}} Link */
/** @typedef {{kind: "copy", label: string, text: string, rows: number, button: string, copied: string, failed: string, share?: string, link?: Link}} CopyBlock */
/** @typedef {HeadingBlock | TextBlock | ButtonsBlock | FamilyBlock | GuideBlock | SwitchBlock | ChoiceBlock | FieldBlock | FiguresBlock | ChartBlock | PlotBlock | TableBlock | ColumnsBlock | CardsBlock | CalendarBlock | CopyBlock} Block */
/** @typedef {{id: string, area: "stock" | "waste" | "goal" | "tableau", name: string, cards: Array<string>, names: Array<string>, movable: number, to: Record<string, Array<string>>, says?: Record<string, Record<string, string>>, mark?: string, style?: string, group?: string, paired?: boolean, leads?: boolean, key?: string, caption?: string, count?: number | null, fan?: number, packet?: number, front?: number, glow?: number}} Pile */
/** @typedef {{down: number, up: number, often?: number}} Tallest */
/** @typedef {{format: number, game: string, deal: number | null, play: string, name: string, dealLabel: string, scoreLabel?: string, sharedLabel?: string, apart?: string, moves: number, movesLabel: string, won: boolean, ms: number, fourColours?: boolean, tallest: Tallest, piles: Array<Pile>}} Board */
/** @typedef {{pile: string, size: number, to: Array<string>, says?: Record<string, string>}} Mark */
/** @typedef {{label: string, pile: string, index: number, to: string}} Arrow */
/** @typedef {{plan?: Array<Arrow>, held?: Mark, hint?: Mark, alternative?: Mark, faults?: Array<string>}} Marks */
/** @typedef {{at: number, sign: string, tone: string}} Flag */
/** @typedef {{label: string, chances: Array<number>, flags: Array<Flag>, value: number, last: number, safe: number, lost: number, seek: ModeEvent, earlier: Action, later: Action}} Timeline */
/** @typedef {{language?: string, title?: string, text: string, tone: string, actions: Array<Action>, close: AppEvent, timeline?: Timeline}} Notice */
/** @typedef {{title: string, text: string, figures: string, honours: Array<string>, actions: Array<Action>}} Banner */
/** @typedef {{state: string, label: string}} Light */
/** @typedef {{label: string, unplayed: boolean}} Today */
/** @typedef {{label: string, cards: Array<string>, covered: Array<number>}} SeenCards */
/** @typedef {{head: Array<string>, red: Array<boolean>, rows: Array<Array<string>>, legend: Array<Array<string>>}} Counter */
/** @typedef {{name: string, label: string, toggle: SetEvent | null, seen?: Array<SeenCards>, counter?: Counter}} Aid */
/** @typedef {{name: string, title: string, blocks: Array<Block>}} Dialog */
/** @typedef {{board: Board, ownBoard: boolean, look: Record<string, string>, ownLook: Record<string, string>, firmLooks: Array<string>, address: string, state: "playing" | "won", moves: number, clockRuns: boolean, enabled: Record<string, boolean>, keys: string, marks: Marks, light: Light | null, today: Today, unsaved: string, notice: Notice | null, aids: Array<Aid>, finish: Action | null, banner: Banner | null, dialog: Dialog | null, tick: number | null}} View */
/** @typedef {{text: string, name: string}} Download */
/** @typedef {{writes: Record<string, string | null>, expected: Record<string, string | null>, last: boolean}} AtomicWrites */
/** @typedef {{readFirst: Array<string>}} ReadFirst */
/** @typedef {{language: string, address: string}} Departure */
/** @typedef {{view: View, writes: Record<string, string | null>, expected: Record<string, string | null>, reads: Array<string>, atomicWrites: AtomicWrites | null, wantsPersistence: boolean, spoken: string, sound: string, refused: boolean, host: Array<Record<string, unknown>>, download: Download | null, departure: Departure | null}} Reply */
/** @typedef {{parent: number, changes: unknown, next: Array<number>, remark: Array<number>}} BookState */
/** @typedef {{view: View, events: Array<Record<string, unknown>>, remarks: Array<Record<string, unknown>>, states: Array<BookState>, pauses: Record<string, number>}} Book */

export {};
