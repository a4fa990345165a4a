deal = Partie { $deal }
moves =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
todays_deal = Tagespartie
score = Punkte { NUMBER($score, useGrouping: "true") }
score_to_beat = Punkte { NUMBER($score, useGrouping: "true") }/{ NUMBER($beat, useGrouping: "true") }
points = { NUMBER($score, useGrouping: "true") }
dollars =
    { $is_loss ->
        [yes] −{ NUMBER($amount, useGrouping: "true") } $
       *[no] { NUMBER($amount, useGrouping: "true") } $
    }
dollars_to_beat = { $dollars } (Ziel { $beat })
running_total = Konto { $dollars }
dollars_line = { $deal }: Mein Ergebnis ist { $dollars }. Schaffst du mehr? { $link }
beaten_in_play = { $outcome }!
against_dollars =
    { $way ->
        [beaten] Du hast { $beat } übertroffen
        [tied] Du hast ebenfalls { $beat } erreicht
       *[short] Du hast { $beat } um { $by } verfehlt
    }
today =
    { $unplayed ->
        [yes] Heute: noch nicht gespielt
       *[no] Heute
    }
seated = { $game }, Partie { $deal }.
mark_ace = { LETTER(1) }
mark_king = { LETTER(13) }
mark_run = { LETTER(13) }→{ LETTER(1) }
mark_redeal = Wenden
mark_spent = Leer
label = { NAME($place, article: "none") }
top = { label }: { $card }.
no_top = { label }: leer.
pile_empty = { label }, leer
pile_hidden = { label }, { $down } verdeckt, { $up } offen
pile_open = { label }, { $up } offen
pile_stacked =
    { label }, { $up ->
        [one] 1 Karte
       *[other] { $up } Karten
    }
pile_mixed =
    { $count ->
        [one] { $pile }, nur die oberste Karte ist beweglich
       *[other] { $pile }, die obersten { $count } sind gemeinsam beweglich
    }
has_run = { $pile }, mit einer fertigen Folge, die nach oben kann
takes_run = { pile_empty }, für eine fertige Folge vom König bis zum Ass
takes_ace = { pile_empty }, für { NAME($ace, article: "a", case: "acc") }
takes_any_ace = { pile_empty }, für ein beliebiges Ass
stock = Talon, { $state }
stock_draw = Vom Talon ziehen, { $state }
stock_deal = Eine Reihe vom Talon geben, { $state }
stock_redeal = Die Ablage wenden, { $state }
stock_spent = der Talon ist leer, und es gibt keinen Durchgang mehr
cards_left =
    { $count ->
        [0] keine Karte mehr
        [one] noch 1 Karte
       *[other] noch { $count } Karten
    }
passes_left =
    { $count ->
        [one] noch 1 Durchgang
       *[other] noch { $count } Durchgänge
    }
last_pass = letzter Durchgang
only_pass = ein Durchgang
cards_and_passes = { cards_left }, { $passes }
rows_left =
    { $count ->
        [one] letzte Reihe
       *[other] noch { $count } Reihen
    }
run =
    { $count ->
        [one] { $card } und 1 weitere Karte
       *[other] { $card } und { $count } weitere Karten
    }
finished_run = die fertige Folge mit { NAME($card, article: "the", case: "dat") }
onto = { $card } { AT($place) }
    .to = auf { NAME($card, article: "the", case: "acc") } { AT($place) }
move = { $cards } { FROM($source) } { TO($target) }
move_in_full = { $card } { FROM($source) } { TO($target) }
to_draw = Ziehen vom Talon
to_deal = Geben einer Reihe
to_redeal = Wenden der Ablage
turned = { CAPITAL($move) }. Aufgedeckt: { $card }.
uncovered = { CAPITAL($move) }. Freigelegt: { $card }.
emptied = { CAPITAL($move) }. { CAPITAL($place) } ist leer.
drew = Gezogen: { $cards }. { CAPITAL($stock) }.
dealt_row = Gegeben, von links nach rechts: { $cards }. { CAPITAL($stock) }.
redealt = Ablage gewendet: { $stock }.
more_moves =
    { $count ->
        [one] Und 1 weiterer Zug.
       *[other] Und { $count } weitere Züge.
    }
did_undo = Rückgängig gemacht: { $step }.
did_redo = Wiederholt: { $step }.
did_redo_move = Wiederholt: { $told }
step_back = die Rückkehr zu Zug { $number }
step_restart = der Neustart
nothing_to_undo = Es gibt nichts rückgängig zu machen
nothing_to_redo = Es gibt nichts zu wiederholen
nothing_to_restart = Das ist der Anfang der Partie
undo_that = Rückgängig
holding = In der Hand: { $cards }. Passt { TO($places) }.
choices = Passt { TO($places) }.
let_go = Zurückgelegt.
refused = { $why }.
either_or = Diese Karte passt auf einen Zielstapel oder eine Spalte. Tippe auf einen leuchtenden Platz.
hint_move =
    { $count ->
        [one] Der Zug: { $moves }.
       *[other] Die Züge: { $moves }.
    }
draws =
    { $count ->
        [one] einmal ziehen
       *[other] { $count }-mal ziehen
    }
pause_to_redeal = Das war die letzte Karte. Warte kurz und drück noch einmal, um die Ablage zu wenden.
pause_to_deal = Immer nur eine Reihe. Für die nächste warte kurz und drück noch einmal.
none_chosen = Wähle zuerst eine Karte. Drück auf der Tastatur W für die Ablage oder die Nummer einer Spalte
no_pile_chosen = Wähle zuerst eine Karte. Drück auf der Tastatur die Nummer einer Spalte
on_the_felt = Leg Karten auf einer Spalte oder einem Stapel ab. { CAPITAL(NAME($card, article: "the")) } passt { TO($place) }
space_takes = Auf eine leere Spalte darf jede Karte oder Folge
cell_takes = Ein Freifeld nimmt eine beliebige Karte auf
waste_takes = Auf die Ablage kommen nur Karten vom Talon
foundation_takes = Nur { NAME($ace, article: "a") } kann diesen Zielstapel eröffnen
card_has_moved = Diese Karte wurde gerade bewegt
not_up = Kein Zielstapel nimmt jetzt { NAME($card, article: "a", case: "acc") }
nowhere = { CAPITAL(NAME($card, article: "a")) } passt gerade nirgends. Zum Anlegen fehlt { NAME($needs, article: "a") }
nowhere_no_cell = Die Freifelder sind belegt, und für { NAME($card, article: "a", case: "acc") } fehlt zum Anlegen { NAME($needs, article: "a") }
ace_nowhere = Für { NAME($card, article: "a", case: "acc") } ist kein Zielstapel frei. In den Spalten fehlt zum Anlegen { NAME($needs, article: "a") }
king_nowhere = Dieser König braucht eine leere Spalte
king_settled = Dieser König hat schon eine eigene Spalte
finish = Zu Ende spielen
finish_not_certain = Der Sieg ist noch nicht sicher: Es sind noch Karten aufzudecken oder unterzubringen
won = Gewonnen!
won_text = Der Teufel zieht den Hut.
won_spoken = Du hast gewonnen, in { $moves } Zügen!
shared = Geteilte Partie gewonnen
shared_text = Diese Partie begann mit Zügen aus einem Link, daher zählt der Sieg nicht für deine Siegquote.
shared_spoken = Diese geteilte Partie ist gewonnen, in { $moves } Zügen.
with_help = mit Hilfe
won_today = Du hast die heutige Tagespartie gewonnen.
hints =
    { $count ->
        [one] 1 Tipp
       *[other] { $count } Tipps
    }
without_undo = Ohne Zurück
without_hints = Ohne Tipps
first_win = Dein erster Sieg
best_score = Neuer Punkterekord
best_time = Neue Bestzeit
best_moves = So wenige Züge wie nie
wins_in_a_row = { $count } Siege in Serie
days_in_a_row =
    { $count ->
        [one] Tag 1 einer Serie
       *[other] { $count } Tage in Serie
    }
graded =
    Eine { $grade ->
        [easy] leichte
        [medium] mittelschwere
       *[hard] schwere
    } Partie
against =
    { $way ->
        [beaten] Du hast { NUMBER($beat, useGrouping: "true") } Punkte übertroffen
        [tied] Du hast ebenfalls { NUMBER($beat, useGrouping: "true") } Punkte erreicht
       *[short] Du hast { NUMBER($beat, useGrouping: "true") } Punkte um { NUMBER($by, useGrouping: "true") } verfehlt
    }
deal_again = Nächste Partie
choose = Du kannst die ganze Folge oder nur diese Karte verschieben. Tippe auf einen leuchtenden Platz.
just_now = gerade eben
minutes_ago =
    { $count ->
        [one] vor einer Minute
       *[other] vor { $count } Minuten
    }
hours_ago =
    { $count ->
        [one] vor einer Stunde
       *[other] vor { $count } Stunden
    }
days_ago =
    { $count ->
        [one] vor einem Tag
       *[other] vor { $count } Tagen
    }
shared_label = Geteilte Partie
play_again = Noch einmal spielen
play_from_start = Von vorn spielen
won_replay = Du hattest diese Partie schon gewonnen, deshalb zählt dieser Sieg als Wiederholung.
first_win_stands = Du hast diese Partie schon einmal gewonnen. Dies ist das Ergebnis des ersten Sieges.
won_shown = Du hast in dieser Partie „Zeig es mir“ benutzt, deshalb zählt der Sieg nicht für deine Serie.
won_late = Für deine Serie kommt dieser Sieg zu spät. Eine Partie zählt, wenn du sie an ihrem Tag beginnst und binnen 24 Stunden gewinnst.
won_in_time = Dieser Sieg zählt für den Tag, an dem du die Partie begonnen hast.
early_refused = Ein Zug, den du während des Ladens gemacht hast, war nicht möglich. { $reason }
early_dropped = Was du während des Ladens getan hast, wurde nicht gespielt, weil sich dein gespeichertes Spiel oder deine Einstellungen geändert hatten. Bitte prüfe die Karten.

tip_start_no_stock = Verschiebe eine Karte, oder tippe sie an: Dann geht sie an den besten Platz. Alle Karten liegen schon aus.
tip_open_space = Auf eine leere Spalte darf jede Karte. Es lohnt sich also, eine frei zu halten.
tip_cells = Jedes Freifeld hält eine Karte, bis du sie brauchst. Lass die Freifelder möglichst leer.
tip_carry_single = Karten wandern einzeln. Eine Folge wandert nur am Stück, wenn du genug leere Spalten hast.
tip_carry_any = Jede offene Karte lässt sich verschieben und nimmt alle Karten darauf mit, geordnet oder nicht.
tip_dollars = Jede Karte kostet dich einen Dollar Spielgeld und bringt auf dem Zielstapel 5 $.
tip_only_pass = Du gehst den Talon nur einmal durch. Eine ausgelassene Karte ist vielleicht für immer verloren.
