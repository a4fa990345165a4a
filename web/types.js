// What Python takes and sends. `./build.sh types` writes this file from `py/diavolo/app/protocol`.

/** @typedef {(event: AppEvent) => Promise<void>} Send Resolves once the reply is drawn. */
/** @typedef {{x: number, y: number, w: number, h: number}} Rect */

/** @typedef {{at: number, now: number, today: string, queued?: boolean, recorded?: boolean}} EventTime */
/** @typedef {{pile?: string, index?: number, card?: string}} PointedCard */
/** @typedef {{pile?: string, index?: number, card?: string, type: "tap", again?: boolean, soon?: boolean, at?: number}} TapEvent */
/** @typedef {{pile?: string, index?: number, card?: string, type: "up"}} SendUpEvent */
/** @typedef {{pile?: string, index?: number, card?: string, type: "drop", to: string}} DropEvent */
/** @typedef {{pile?: string, index?: number, card?: string, type: "pick"}} PickUpEvent */
/** @typedef {{pile?: string, index?: number, card?: string, type: "key", key: string, repeat?: boolean}} KeyEvent */
/** @typedef {{type: "undo" | "redo" | "restart" | "finish"}} HistoryEvent */
/** @typedef {{type: "send-anyway", move: string}} SendAnywayEvent */
/** @typedef {{type: "return", to: number}} GoBackToMoveEvent */
/** @typedef {{type: "mode", name: string, do?: string, value?: number, text?: string, link?: string}} ModeEvent */
/** @typedef {{type: "tick" | "dismiss" | "escape" | "export" | "reset" | "midnight" | "moved"}} SimpleEvent */
/** @typedef {{game: string, deal: number, play?: string}} PreviewedDeal */
/** @typedef {{play: string, history: string, settings: string}} RecordingKey */
/** @typedef {{code: string, folder: string, name: string, offer: string}} Language */
/** @typedef {{type: "open", restarted: boolean, stored: Record<string, string>, loaded?: Array<string>, eventDropped?: boolean, storage: boolean, failing?: boolean, installed?: boolean, crossOrigin?: boolean, query: Array<Array<string>>, fragment: Array<Array<string>>, play?: string | null, previewed: PreviewedDeal | null, answered?: Array<unknown>, recordingKey?: RecordingKey | null, earlyInputDropped?: boolean, game: string, games?: Array<string>, felt?: string | null, language?: string, languages?: Array<Language>, chosenLanguage?: string | null, browserLanguages?: Array<string>, site: string, release: string, contact: string | null, browser: string, framed: boolean, visible: boolean, reducedMotion: boolean}} OpenEvent */
/** @typedef {{type: "link", query: Array<Array<string>>, fragment: Array<Array<string>>}} LinkEvent */
/** @typedef {{type: "new", grade?: string}} NewGameEvent */
/** @typedef {{type: "choose", value?: number | string, day?: string, game?: string}} ChooseDealEvent */
/** @typedef {{type: "resume", play: string}} ResumeEvent */
/** @typedef {{type: "switch", game: string}} SwitchGameEvent */
/** @typedef {{type: "stored", stored: Record<string, string | null>, previous?: Record<string, string | null>, loaded?: Array<string>}} StoredEntriesEvent */
/** @typedef {{type: "saving", failing: boolean}} SavingStatusEvent */
/** @typedef {{type: "persistence", granted: boolean}} PersistenceEvent */
/** @typedef {{type: "atomic-writes-done", ok: boolean}} AtomicWritesDoneEvent */
/** @typedef {{format: string | null, version: number | null, count: number | null}} FileHeader */
/** @typedef {{type: "import", size: number, header: FileHeader | null}} ImportEvent */
/** @typedef {{type: "import-entries", entries: Array<Array<string>>, aside: Array<Array<string>>}} ImportEntriesEvent */
/** @typedef {{type: "host", text: string}} HostEvent */
/** @typedef {{type: "dialog", name?: string, month?: string, day?: string, rows?: number}} DialogEvent */
/** @typedef {{type: "set", name: string, value: string}} SettingEvent */
/** @typedef {{type: "language", code: string, unreachable?: boolean}} LanguageEvent */
/** @typedef {{type: "visibility", visible: boolean}} VisibilityEvent */
/** @typedef {{type: "offline", update: boolean}} OfflineEvent */
/** @typedef {{type: "motion", reducedMotion: boolean}} ReducedMotionEvent */
/** @typedef {TapEvent | SendUpEvent | DropEvent | PickUpEvent | KeyEvent | HistoryEvent | SendAnywayEvent | GoBackToMoveEvent | ModeEvent | SimpleEvent | OpenEvent | LinkEvent | NewGameEvent | ChooseDealEvent | ResumeEvent | SwitchGameEvent | StoredEntriesEvent | AtomicWritesDoneEvent | SavingStatusEvent | PersistenceEvent | ImportEvent | ImportEntriesEvent | HostEvent | DialogEvent | SettingEvent | LanguageEvent | VisibilityEvent | OfflineEvent | ReducedMotionEvent} AppEvent */
/** @typedef {{name: string, text: string, face: string, event: ModeEvent | null, current: boolean, wrong: boolean}} EditorButton */
/** @typedef {{label: string, detail: string, slots: Array<EditorButton>, steppers: Array<EditorButton>, faults: Array<string>}} EditorRow */
/** @typedef {{label: string, value: string, submit: string, event: ModeEvent}} EditorField */
/** @typedef {{kind: "editor", rows: Array<EditorRow>, error: string, field: EditorField, ranks: Array<EditorButton>, suits: Array<EditorButton>, actions: Array<EditorButton>}} EditorBlock */
/** @typedef {{x: number, y: number, side: "face" | "back" | "empty"}} PictureCard */
/** @typedef {{width: number, height: number, cardWidth: number, cardHeight: number, cards: Array<PictureCard>}} TablePicture */
/** @typedef {{label: string, event: AppEvent, href?: string, detail?: string, primary?: boolean, current?: boolean, status?: string, language?: string}} ButtonView */
/** @typedef {{label: string, limit: number}} FileButton */
/** @typedef {{label: string, event: AppEvent, href?: string, detail?: string, primary?: boolean, current?: boolean, status?: string, language?: string, picture: TablePicture}} PictureButton */
/** @typedef {{label: string, exitLabel: string}} FullScreenButton */
/** @typedef {{kind: "heading", text: string}} HeadingBlock */
/** @typedef {{kind: "text", text: string, tone: string}} TextBlock */
/** @typedef {{kind: "buttons", items: Array<ButtonView | PictureButton | FileButton | FullScreenButton>, style: string}} ButtonsBlock */
/** @typedef {{kind: "family", label: string, detail: string, items: Array<ButtonView>, picture?: TablePicture}} GameFamilyBlock */
/** @typedef {{kind: "guide"}} GuideBlock */
/** @typedef {{kind: "switch", label: string, detail: string, isOn: boolean, turnOn: AppEvent, turnOff: AppEvent}} SwitchBlock */
/** @typedef {{value: string, label: string}} Option */
/** @typedef {{kind: "choice", name: string, label: string, value: string, options: Array<Option>}} ChoiceBlock */
/** @typedef {{label: string, event: ChooseDealEvent}} Submit */
/** @typedef {{kind: "field", label: string, value: string, error: string, submit: Submit}} FieldBlock */
/** @typedef {{kind: "figures", items: Array<Array<string>>}} FiguresBlock */
/** @typedef {{kind: "chart", bars: Array<string>, slots: number, legend: Array<Array<string>>, label: string}} ChartBlock */
/** @typedef {{kind: "plot", percents: Array<number>, ticks: Array<string>, ends: Array<string>, label: string}} PlotBlock */
/** @typedef {{kind: "table", label: string, head: Array<string>, rows: Array<Array<string | number>>, style: string}} TableBlock */
/** @typedef {{kind: "columns", blocks: Array<TableBlock>}} ColumnsBlock */
/** @typedef {{face: string, name: string}} NamedCard */
/** @typedef {{kind: "cards", cards: Array<NamedCard>, marksFirst: boolean}} CardsBlock */
/** @typedef {{label: string, event: AppEvent, text: string, status: string, chosen: boolean, today: boolean, enabled: boolean}} CalendarDay */
/** @typedef {{kind: "calendar", label: string, weekdays: Array<string>, leadingBlanks: number, days: Array<CalendarDay>, earlier: ButtonView, later: ButtonView, isLatestMonth: boolean}} CalendarBlock */
/** @typedef {{label: string, href: string}} Link */
/** @typedef {{kind: "copy", label: string, text: string, rows: number, button: string, copied: string, failed: string, share?: string, link?: Link}} CopyBlock */
/** @typedef {HeadingBlock | TextBlock | ButtonsBlock | GameFamilyBlock | GuideBlock | SwitchBlock | ChoiceBlock | FieldBlock | FiguresBlock | ChartBlock | PlotBlock | TableBlock | ColumnsBlock | CardsBlock | CalendarBlock | CopyBlock | EditorBlock} Block */
/** @typedef {{id: string, area: "stock" | "waste" | "cell" | "goal" | "tableau", name: string, cards: Array<string>, names: Array<string>, movable: number, inOrder?: number, foldable?: Array<Array<number>>, limited?: boolean, to: Record<string, Array<string>>, effects?: Record<string, Record<string, string>>, mark?: string, style?: string, group?: string, paired?: boolean, leads?: boolean, key?: string, shortcut?: string, caption?: string, count?: number | null, fan?: number, packet?: number, front?: number, glow?: number}} Pile */
/** @typedef {{down: number, up: number, often?: number}} TallestPile */
/** @typedef {{format: number, game: string, deal: number | null, play: string, name: string, dealLabel: string, scoreLabel?: string, totalLabel?: string, sharedLabel?: string, layoutId?: string, moves: number, movesLabel: string, won: boolean, ms: number, fourColours?: boolean, tallest: TallestPile, piles: Array<Pile>}} Board */
/** @typedef {{pile: string, size: number, to: Array<string>, effects?: Record<string, string>}} Highlight */
/** @typedef {{label: string, pile: string, index: number, to: string}} Arrow */
/** @typedef {{plan?: Array<Arrow>, selected?: Highlight, hint?: Highlight, alternative?: Highlight, blocking?: Array<string>}} Highlights */
/** @typedef {{at: number, sign: string, tone: string}} TimelineFlag */
/** @typedef {{label: string, sign: string, tone: string}} TimelineLegendItem */
/** @typedef {{label: string, chances: Array<number>, flags: Array<TimelineFlag>, axis: Array<string>, legend: Array<TimelineLegendItem>, value: number, last: number, lastWinnable: number, firstLost: number, seek: ModeEvent, earlier: ButtonView, later: ButtonView}} Timeline */
/** @typedef {{language?: string, title?: string, text: string, tone: string, buttons: Array<ButtonView>, close: AppEvent, timeline?: Timeline}} Notice */
/** @typedef {{title: string, text: string, figures: string, honours: Array<string>, buttons: Array<ButtonView>}} WinCardView */
/** @typedef {{state: string, label: string}} WinnableLight */
/** @typedef {{label: string, unplayed: boolean}} TodayButton */
/** @typedef {{label: string, cards: Array<string>, covered: Array<number>}} SeenCards */
/** @typedef {{head: Array<string>, red: Array<boolean>, rows: Array<Array<string>>, legend: Array<Array<string>>}} Counter */
/** @typedef {{name: string, label: string, toggle: SettingEvent | null, seen?: Array<SeenCards>, counter?: Counter}} Aid */
/** @typedef {{name: string, title: string, blocks: Array<Block>}} Dialog */
/** @typedef {{board: Board, isPlayersBoard: boolean, appearance: Record<string, string>, savedAppearance: Record<string, string>, lockedAppearance: Array<string>, address: string, state: "playing" | "won", moves: number, clockRuns: boolean, enabled: Record<string, boolean>, keys: string, highlights: Highlights, winnableLight: WinnableLight | null, today: TodayButton, unsaved: string, notice: Notice | null, aids: Array<Aid>, finish: ButtonView | null, winCard: WinCardView | null, dialog: Dialog | null, tick: number | null}} View */
/** @typedef {{text: string, name: string}} Download */
/** @typedef {{writes: Record<string, string | null>, expected: Record<string, string | null>, last: boolean}} AtomicWrites */
/** @typedef {{readFirst: Array<string>}} ReadFirst */
/** @typedef {{language: string, address: string}} LanguageChange */
/** @typedef {{view: View, writes: Record<string, string | null>, expected: Record<string, string | null>, reads: Array<string>, atomicWrites: AtomicWrites | null, wantsPersistence: boolean, spoken: string, sound: string, refused: boolean, host: Array<Record<string, unknown>>, download: Download | null, languageChange: LanguageChange | null, recordingKey: RecordingKey}} Reply */
/** @typedef {{changes: unknown, answers: Record<string, Array<number> | null>}} RecordedState */
/** @typedef {{view: View, events: Array<Record<string, unknown>>, extras: Array<Record<string, unknown>>, states: Array<RecordedState>, repeatPause: number}} RecordedReplies */
/** @typedef {{key: RecordingKey, replies: RecordedReplies}} Recording */

export {};
