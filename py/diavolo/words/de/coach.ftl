hint = { $action }: { CAPITAL($reason) }.
hint_rather = { $action }, statt { RATHER($other) }: { CAPITAL($reason) }.
hint_either_or = { $action }, nicht { IT($other) }: { CAPITAL($reason) }.
hint_and_keep = { $action } und { KEEP($other) }: { CAPITAL($reason) }.
after_change = { $change } { $hint }

won = Die Partie ist gewonnen: Es gibt nichts mehr zu spielen.
nothing_useful = Ich sehe hier keinen nützlichen Zug, auch wenn es einen geben mag.

# $card in the accusative.
the_card = { NAME($card, article: "the", case: "acc") }
this_card =
    { $card_is_ambiguous ->
        [yes] { the_card } { FROM($source) }
       *[no] { the_card }
    }
draw = Zieh eine Karte
deal_row = Gib eine Reihe
redeal = Wende die Ablage
send_up = Leg { this_card } nach oben
    .rather = { this_card } nach oben zu legen
    .it = nach oben
    .keep = lass { the_card } noch unten
move_card = Leg { this_card } { TO($target) }
    .rather = { this_card } zu spielen
put_down = Leg { the_card } { TO($target) }
    .it = { TO($target) }
take_back = Hol { the_card } zurück { TO($target) }
send_run = Leg die fertige Folge { FROM($source) } nach oben
    .rather = die Folge { FROM($source) } nach oben zu legen

# A step is in the accusative, and its .later in the nominative.
some_card =
    { $unique ->
        [yes] { the_card }
       *[no] { NAME($card, article: "a", case: "acc") }
    }
    .subject =
        { $unique ->
            [yes] { NAME($card, article: "the") }
           *[no] { NAME($card, article: "a") }
        }
from_waste = { some_card } von der Ablage
    .way = macht { the_card } von der Ablage spielbar
    .later = { from_stock.later }
from_stock = { some_card } aus dem Talon
    .way = macht { from_stock } spielbar
    .later = später { some_card.subject }
from_pile = { the_card } { AT($place) }
    .way = befreit { from_pile }
    .later = { NAME($card, article: "the") } { FROM($place) }
    .card = { the_card }
from_tableau = { some_card } aus den Spalten
    .way = lässt { some_card } nach oben
finished_run = eine fertige Folge
    .way = lässt dich eine Folge vollenden
    .card = { finished_run }

to_turn = { $step }, um { AT($place) } eine Karte aufzudecken
    .way = befreit { CARD($step) } und deckt { AT($place) } eine Karte auf
to_empty_pile = { $step }, um eine Spalte zu leeren
    .way = befreit { $step } und leert so die Spalte

certain_finish = keine Karte ist mehr verdeckt oder im Talon, also ist der Sieg sicher
turns =
    { $count ->
        [one] das deckt die letzte Karte { AT($place) } auf
       *[other] das deckt eine der { $count } verdeckten Karten { AT($place) } auf
    }
turns_deeper = { $place } hat { $count } verdeckte Karten, { $other } nur { $fewer }
empties = das leert { $place }
empties_for_king = das leert { $place } für einen König
uncovers = das legt { the_card } frei
joins_piles =
    { $runs ->
        [yes] das verbindet zwei Spalten, und zum Sieg braucht es lange Folgen
       *[no] das verbindet zwei Spalten zu einer Folge
    }
run_counts = sie ist eine der { $count } Folgen, die du zum Sieg brauchst
clears_way_up = dann kann { NAME($card, article: "the") } nach oben
builds_run = das ist ein Schritt zu einer fertigen Folge
last_card = es ist die letzte Karte aus Talon und Ablage
clears_waste = zum Sieg muss die Ablage leer werden
last_pass = dieser letzte Durchgang ist deine Chance dazu

makes_way = das { WAY($aim) }
taking_back_makes_way = { $count } Karten zurückzuholen { WAY($aim) }
sending_up_makes_way = { $count } Karten nach oben zu legen { WAY($aim) }
next_can_follow = später kann { some_card.subject } folgen
makes_place = darauf passt { LATER($step) }
follows_up = so kann { LATER($step) } nach oben folgen
uncovers_next = dann ist { NAME($card, article: "the") } darunter spielbar
shifts_draws = dann erreichst du beim Ziehen { the_card }

needs_place =
    { $count ->
        [one] es kommt noch { NAME($card_kind, article: "a") }, und dafür kann der Platz nötig sein
       *[other] { NAME($card_kind, article: "a") } könnte den Platz darauf brauchen
    }
kept_for_run = dort kann die Karte Teil einer Folge werden
not_needed_up = auf dem Zielstapel könnte noch keine Karte folgen
ace = das eröffnet einen Zielstapel
none_to_come = es kommen keine { PLURAL($card_kind, case: "weak") } mehr, die darauf müssten
has_place = { PLURAL($card_kind) } finden auch { AT($place) } Platz
goes_up_too = { PLURAL($card_kind) } brauchen keinen Platz, sie gehen auch nach oben
leaves_free = so bleibt der Platz { AT($place) } für eine andere Karte frei
lower_cards_go_up = keine Karte wird den Platz darauf brauchen
can_come_back = notfalls holst du die Karte zurück

takes_only_place = halte { $place } für { NAME($card_kind, article: "a", case: "acc", also: "hidden") } frei
takes_only_space = spar die leere Spalte für einen verdeckten König auf
no_king_ready = noch steht kein König für { $place } bereit
space_already = { $space } ist schon leer, { $place } kann also warten
covers_card_going_up = sonst blockierst du { the_card } auf dem Weg nach oben
covers_only_free = sonst liegt { NAME($card_kind, article: "a") } nicht mehr frei für den Zielstapel
none_waiting = noch braucht { NAME($card_kind, article: "no") } den Platz darauf
none_follows = noch kann { NAME($card_kind, article: "no") } nach oben folgen
takes_only_foundation = { NAME($card_kind, article: "a", also: "hidden") } braucht diesen Zielstapel dringender
few_go_up =
    nur zwei { PLURAL($card_kind) } können nach oben, und es { $count ->
        [one] kommt noch 1
       *[other] kommen noch { $count }
    }
run_needs = eine Folge braucht { NAME($card_kind, article: "a", case: "acc") }, und die Spalten haben keinen Ersatz
runs_supplied = für die Folgen hast du genug { PLURAL($card_kind) }, also gehört die Karte nach oben
run_takes = ein Zielstapel könnte { NAME($card_kind, article: "the", case: "acc") } aus dieser Folge brauchen

comes_round = jene Karte deckt nichts auf und kommt später wieder
can_wait = der andere Zug läuft dir nicht weg
turns_nothing = der andere Zug deckt nichts auf
shown_to_lose = der andere Zug verliert die Partie
see_stock_first = sieh erst alles durch, denn du darfst beliebig oft wenden

unseen =
    { $count ->
        [one] eine Karte im Talon kennst du noch nicht
       *[other] { $count } Karten im Talon kennst du noch nicht
    }
nowhere_to_go = { NAME($card, article: "the") } auf der Ablage passt nirgends
no_move_turns = kein Zug deckt jetzt eine Karte auf
nothing_worth_playing = ich sehe noch keinen lohnenden Zug
comes =
    { $draws ->
        [one] als Nächstes
       *[other] nach { $draws }-mal Ziehen
    } kommt { NAME($card, article: "the") }
coming = { comes } und wäre spielbar
coming_with_room = { comes }, und dafür lässt sich Platz schaffen
coming_to_turn = { comes } und hilft, { AT($place) } eine Karte aufzudecken
next_pass = im nächsten Durchgang wäre { NAME($card, article: "the") } spielbar
next_pass_with_room = im nächsten Durchgang lässt sich Platz für { the_card } schaffen
next_pass_to_turn = im nächsten Durchgang hilft { NAME($card, article: "the") }, { AT($place) } eine Karte aufzudecken

to_place = { $leading_moves }: Das schafft Platz für { the_card }{ $gain }.
to_send_up = { $leading_moves }: Das öffnet den Weg nach oben für { the_card }{ $gain }.
to_send_run = { $leading_moves }: Das bringt eine fertige Folge nach oben{ $gain }.
to_free = { $leading_moves }: Das befreit { the_card }{ $gain }.
draw_and_send_up = { $leading_moves } und leg { PRONOUN($leading_moves) } nach oben: { CAPITAL($reason) }.
draw_and_place = { $leading_moves } und leg { PRONOUN($leading_moves) } { TO($target) }: { CAPITAL($reason) }.
draw_to_turn = { $leading_moves }: Danach deckst du in { $count } Zügen { AT($place) } eine Karte auf.
build_and_turn =
    { $up ->
        [yes] { $leading_moves }: Dann folgt { NAME($card, article: "the") } nach oben, was { AT($place) } eine Karte aufdeckt.
       *[no] { $leading_moves }: Darauf passt { NAME($card, article: "the") }, was { AT($place) } eine Karte aufdeckt.
    }
draw_to_make_way = { $leading_moves } und spiel { PRONOUN($leading_moves) }, wenn du { BY($then) }.
times =
    { $draws ->
        [one] einmal
        [2] zweimal
       *[other] { $draws }-mal
    }
draw_past =
    { $redeals ->
        [0] Zieh { times }: Ich sehe noch keinen lohnenden Zug.
       *[other] Zieh weiter und wende die Ablage: Vorher sehe ich keinen lohnenden Zug.
    }
finish =
    { $count ->
        [one] Mach den letzten Zug und gewinne.
       *[other] Spiel die letzten { $count } Züge: Alle Karten sind bekannt, der Sieg ist sicher.
    }

# BY follows “wenn du”. PRONOUN stands for the card that the means names.
those_cards =
    { $count ->
        [one] { the_card }
       *[other] { $count } Karten
    }
some_cards =
    { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }
taking_back = Hol { those_cards } zurück
    .by = { those_cards } zurückholst
    .and = hol { some_cards } zurück
    .pronoun = { PRONOUN($card) }
sending_up = Leg { those_cards } nach oben
    .by = { those_cards } nach oben legst
    .and = leg { some_cards } nach oben
emptying = Räume { $place }
    .by = { $place } räumst
moving_then = Verschiebe { the_card } und { AND($then) }
    .by = { the_card } verschiebst und { BY($then) }
putting = Leg { the_card } { TO($target) }
and_more =
    { $more ->
        [0] { the_card }
        [one] { the_card } und eine weitere Karte
       *[other] { the_card } und { $more } weitere Karten
    }
moving = Verschiebe { and_more }
    .by = { and_more } verschiebst
drawing =
    { $draws ->
        [one] Zieh { the_card }
       *[other] Zieh { times } bis { NAME($card, article: "zu", case: "dat") }
    }
    .pronoun = { PRONOUN($card) }
redealing =
    { $redeals ->
        [one] Wende die Ablage, zieh bis { NAME($card, article: "zu", case: "dat") }
       *[other] Wende die Ablage zweimal, zieh bis { NAME($card, article: "zu", case: "dat") }
    }
    .pronoun = { PRONOUN($card) }

turning_in = { " " }und deckt { AT($place) } eine Karte auf
emptying_of = { " " }und leert { $place }
uncovering = { " " }und legt { the_card } { AT($place) } frei
off_the_waste =
    { $last_pass ->
        [yes] { " " }von der Ablage, im letzten Durchgang
       *[no] { " " }von der Ablage
    }

new_card = Durch { the_card } ändert sich mein Rat.
second_copy = Jetzt ist { KIND($card, article: "a", also: "second") } da.
no_help = Das Ziehen brachte nur { the_card }.
