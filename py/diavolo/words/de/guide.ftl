title = So spielst du { $game }
solitaire = Solitär
goal_foundations = Bring alle { $cards } Karten auf die { $foundations } Zielstapel. Jeder wächst { $colour_or_suit } vom Ass bis zum König.
goal_sequences = Ordne alle { $cards } Karten zu { $runs } Folgen, jeweils vom König bis zum Ass, { $order }.
goal_both =
    Räume alle { $cards } Karten vom Tisch. Davon wandern { $climbing } vom Ass bis zum König auf die Zielstapel, jeder Stapel { $colour_or_suit }. Aus den anderen { $others } bildest du { $runs ->
        [one] eine Folge
       *[other] { $runs } Folgen
    } vom König bis zum Ass, { $order }.

builds_alternate = Im Tableau passt eine Karte auf die nächsthöhere, Rot auf Schwarz und Schwarz auf Rot.
builds_suit = Im Tableau passt eine Karte auf die nächsthöhere ihrer eigenen Farbe.
builds_any = Im Tableau passt eine Karte auf jede nächsthöhere.
start_builds_alternate = abwechselnd rot und schwarz.
start_builds_suit = immer in derselben Farbe.
start_builds_any = nur nach dem Rang.
kings_only_yes = Auf eine leere Spalte darf nur ein König.
kings_only_no = Auf eine leere Spalte darf jede Karte.
runs_alternate = Absteigende Karten, abwechselnd rot und schwarz, bilden eine Folge.
runs_suit = Absteigende Karten einer Farbe bilden eine Folge.
runs_any = Absteigende Karten bilden eine Folge, egal in welchen Farben.
in_runs_alternate = abwechselnd rot und schwarz
in_runs_suit = in einer Farbe
in_runs_any = in beliebigen Farben
carries_run = Du kannst eine ganze Folge verschieben oder nur ihr Ende.
carries_any = Jede offene Karte lässt sich verschieben, egal wie tief sie liegt. Alle Karten darauf wandern mit, geordnet oder nicht.
carries_single =
    Die Karten wandern einzeln. Du kannst eine Folge aber auf einmal verschieben, wenn der Platz reicht, um es Karte für Karte zu tun. { $cells ->
        [0] Mit einer anderen leeren Spalte kannst du zwei Karten verschieben, und jede weitere verdoppelt die Zahl.
       *[other] Zähle deine leeren Freifelder und nimm eins dazu: So viele Karten kannst du verschieben. Jede andere leere Spalte verdoppelt die Zahl.
    }
by_colour_yes = Ein Farbstapel beginnt mit einem Ass und bleibt dann rot oder schwarz: Ob Herz oder Karo, Pik oder Kreuz, ist egal. Die Farbstapel bilden Paare mit je einem roten und einem schwarzen Stapel.
by_colour_no = Jedes Ass kann einen leeren Zielstapel eröffnen, der dann in der Farbe dieses Asses wächst.
in_by_colour_yes = nur in Rot oder nur in Schwarz
in_by_colour_no = in einer Farbe
take_back_yes = Die oberste Karte eines Zielstapels darf zurück ins Tableau.
take_back_no = Was einmal oben liegt, kommt nie zurück.
runs_leave_yes = Die Folge geht von selbst. Mit einer Einstellung bleibt sie unten, bis du sie nach oben legst.
runs_leave_no = Die Folge wartet, bis du sie nach oben legst.
deals_rows_yes =
    { stock_cards }, genug für { $deals ->
        [one] eine Reihe
       *[other] { $deals } Reihen
    }. Jedes Antippen gibt von links nach rechts eine offene Karte auf jede Spalte. Es gibt nur einen Durchgang.
deals_rows_no = { stock_draws } { stock_passes }
deals_to_spaces_yes = Du darfst jederzeit geben, und auch leere Spalten bekommen eine Karte.
deals_to_spaces_no = Solange eine Spalte leer ist, gibt der Talon nicht. Fülle also zuerst alle Spalten.
score_klondike = Jede Karte, die nach oben geht, bringt 10 Punkte.
score_diavolo = Jede Karte, die nach oben geht, bringt 10 Punkte. Ein Zug von Spalte zu Spalte kostet 1 Punkt, außer er deckt eine Karte auf.
score_spider = Du beginnst mit 500 Punkten, zahlst 1 für jeden Zug und jede Reihe und bekommst 100 für jede fertige Folge, die nach oben geht.
score_vegas = Die Dollar sind nur Spielgeld. Du zahlst { $cards } $ für die Partie und bekommst 5 $ für jede Karte, die nach oben geht.
shuffle_standard = Dieselbe Nummer ergibt immer dieselben Karten. So können Freunde dieselbe Partie spielen.
shuffle_microsoft = Die Karten werden wie bei Microsofts FreeCell gemischt. Auf dem FreeCell-Tisch ergeben die von dort bekannten Nummern hier dieselben Karten.

start_down = Baue abwärts,
start_carries_any = Verschiebe jede offene Karte,
    .text = mit allen Karten darauf, geordnet oder nicht.
start_carries_single = Verschiebe Karten einzeln
    .text = oder als Folge, wenn der Platz reicht, um es Karte für Karte zu tun.
start_unbroken = Halte Folgen zusammen,
    .text = wo es geht: Karten wandern nur gemeinsam, wenn sie { $order } absteigen.
start_cells = Parke eine Karte
    .text = auf einem Freifeld, um an die Karten darunter zu kommen.
start_leaves = Vollende eine Folge
    .text = vom König bis zum Ass, und sie verlässt den Tisch.
start_filled_rows = Gib eine Reihe
    .text = vom Talon, wenn du feststeckst. Vorher braucht jede Spalte eine Karte.
start_pairs = Baue aufwärts
    .text = ab den Assen, nach Rot und Schwarz. Jedes Paar von A-Feldern nimmt einen roten und einen schwarzen Stapel auf.
start_suits = Baue aufwärts
    .text = ab den Assen, nach Farben, auf den A-Feldern.
start_runs = Leg eine Folge
    .text = auf ein Feld { LETTER(13) }→{ LETTER(1) }, sobald sie vom König bis zum Ass reicht.
start_rows = Gib eine Reihe
    .text = vom Talon, wenn du feststeckst.
start_draw = Zieh
    .text =
        { $passes ->
            [endless] vom Talon, { at_a_time }, in beliebig vielen Durchgängen.
            [one] vom Talon, { at_a_time }. Du hast nur einen Durchgang.
           *[other] vom Talon, { at_a_time }. Du hast { $passes } Durchgänge.
        }
at_a_time =
    { $draw ->
        [1] Karte für Karte
       *[other] je { $draw } Karten
    }
start_choice = Leg nichts voreilig nach oben.
    .text =
        { $take_back ->
            [yes] Lass eine Karte in den Spalten, wenn eine andere den Platz darauf braucht. Du kannst sie auch zurückholen.
           *[no] Lass eine Karte in den Spalten, wenn eine andere den Platz darauf braucht. Zurückholen kannst du sie nicht.
        }

table = Der Tisch
table_label =
    Eine frische Partie, mit { $foundations } leeren Zielstapeln über { $piles ->
        [one] einer Spalte
       *[other] { $piles } Spalten
    }.
cells = Freifelder
    .text =
        { $cells ->
            [one] Ein Feld für eine Karte.
           *[other] { $cells } Felder für je eine Karte.
        }
colours = Farbstapel
    .text =
        { $pairs ->
            [one] Ein Paar
           *[other] { $pairs } Paare
        } von Zielstapeln, aufgebaut ab den Assen.
suits = Zielstapel
    .text =
        { $foundations ->
            [one] Ein Stapel, aufgebaut ab einem Ass.
           *[other] { $foundations } Stapel, aufgebaut ab den Assen.
        }
sequences = Folgenstapel
    .text = Ein Feld für jede fertige Folge.
waste = Ablage
    .text = Die vom Talon gezogenen Karten. Nur die oberste ist spielbar.
tableau = Tableau
piles =
    { $piles ->
        [one] Eine Spalte, in der du die Karten ordnest.
       *[other] { $piles } Spalten, in denen du die Karten ordnest.
    }
face_down_some = Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.
face_down_none = Alle Karten darin liegen offen.
stock = Talon
stock_cards =
    { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }
stock_draws =
    { $draw ->
        [1] { stock_cards }, einzeln gezogen.
       *[other] { stock_cards }. Du ziehst je { $draw }, am Ende auch weniger.
    }
stock_passes =
    { $passes ->
        [endless] Ist er leer, wendest du mit einem Antippen die Ablage, ungemischt und so oft du willst.
        [one] Du gehst ihn nur einmal durch.
       *[other] Ist er leer, wendest du mit einem Antippen die Ablage, ungemischt. Du hast insgesamt { $passes } Durchgänge.
    }

building = Abwärts bauen
carrying = Mehrere Karten verschieben
breaking = Unterbrochene Folgen
    .text = Du darfst eine Karte auch dort anlegen, wo sie keine Folge fortsetzt, und oft musst du es. Die Karten lassen sich dann aber nicht gemeinsam verschieben: Was darunter liegt, ist abgedunkelt und wartet, bis du es freilegst.
using_cells = Freifelder
    .text = Ein Freifeld nimmt eine beliebige Karte auf, bis du sie ins Tableau oder auf einen Zielstapel spielst. Räume deine Freifelder so bald wie möglich wieder: Sie sind dein Spielraum.
spaces = Leere Spalten
    .text = Leere Spalten sind dein Spielraum: Parke dort Karten, während du eine Spalte ordnest, und räume sie dann möglichst wieder.
dealing = Eine Reihe geben
rows_land = Die neuen Karten landen auf deinen Folgen, ob sie passen oder nicht. Räume also vorher auf.
drawing = Je { $draw } Karten ziehen
draw_top = Du siehst alle gezogenen Karten, musst aber die oberste spielen, um an die nächste zu kommen.
draw_shifts = Jede Karte, die du von der Ablage nimmst, verschiebt die späteren. Im nächsten Durchgang liegen deshalb andere oben.
climbing = Aufwärts bauen
sending = Fertige Folgen
finished_run = Reicht eine Folge { $order } vom König bis zum Ass, gehen alle 13 Karten auf einen Folgenstapel und kommen nie zurück.
choice = Zielstapel oder Folge?
choice_colours = Es gibt { $cards } rote Sechsen, und ebenso viele rote und schwarze Karten von jedem Rang. Davon müssen { $up } auf den Zielstapeln enden und { $in_runs } in Folgen. Welche wohin kommt, entscheidest du, und darin besteht das Spiel.
choice_suits = Von jedem Rang gibt es { $cards } Karten. Davon müssen { $up } auf den Zielstapeln enden und { $in_runs } in Folgen. Überlege also, bevor du eine nach oben legst.
trap =
    { $runs ->
        [2] Die Falle der dritten Folge
       *[other] Eine Folge zu viel
    }
    .text =
        Zum Sieg gehören { $runs ->
            [one] eine Folge mit rotem König und eine mit schwarzem
           *[other] { $runs } Folgen mit roten Königen und { $runs } mit schwarzen
        }. Eine weitere derselben Art nach oben zu legen ist erlaubt, aber dann fehlen den Zielstapeln Karten, und die Partie ist verloren. Das Spiel warnt dich vorher.
scoring = Die Punkte
points_turned = Eine Karte aufzudecken bringt 5 Punkte.
points_waste = Eine Karte von der Ablage ins Tableau zu spielen bringt 5 Punkte.
points_back_klondike = Eine Karte zurückzuholen kostet 15 Punkte.
points_back_diavolo = Eine Karte zurückzuholen kostet 10 Punkte.
points_redeal_klondike =
    { $draw ->
        [1] Jedes Wenden der Ablage kostet 100 Punkte.
       *[other] Zweimal darfst du die Ablage kostenlos wenden, danach kostet es jedes Mal 20 Punkte.
    }
points_redeal_diavolo = Jedes Wenden der Ablage kostet 50 Punkte.
deal_numbers = Nummern der Partien

verdict =
    { $verdict ->
       *[yes] Ja.
        [no] Nein.
        [beware] Vorsicht.
    }
slot =
    { $kind ->
       *[t] { LETTER(13) }
        [f] { LETTER(1) }
        [s] { LETTER(13) }→{ LETTER(1) }
    }
picture_builds_alternate = Eine rote 7 passt auf eine schwarze 8.
picture_builds_suit = Eine 7 passt auf die 8 ihrer Farbe.
picture_builds_any = Eine 7 passt auf eine 8.
picture_not_alternate = Rot und Schwarz müssen wechseln.
picture_not_suit = Es muss dieselbe Farbe sein.
picture_run = Eine Folge wandert als Ganzes.
picture_space = Auf eine leere Spalte darf nur ein König.
picture_buried = Der Bube ist unter der 4 begraben.
picture_carried = Der Bube nimmt die 4 und die 9 mit.
picture_by_cell = Ein leeres Freifeld reicht für zwei Karten.
picture_by_space = Eine leere Spalte reicht für zwei Karten.
picture_no_room = Drei Karten brauchen mehr Platz.
picture_off_run = Auf die 8 passt jede 7.
picture_broken_run = Diese beiden sind keine Folge.
picture_cell = Ein leeres Freifeld nimmt jede Karte.
picture_full_cell = Ein Freifeld fasst nur eine Karte.
picture_fan = Spielst du die 5, wird der Bube frei.
picture_colour = Karo darf auf Herz folgen.
picture_other_colour = Ein roter Stapel bleibt rot.
picture_pair = Ein schwarzes Ass ergänzt das Paar.
picture_pair_taken = Dieses Paar hat schon seinen roten Stapel.
picture_ace = Ein Ass eröffnet den Stapel.
picture_suit = Es folgt die nächste Karte der Farbe.
picture_other_suit = Der Stapel bleibt bei seiner Farbe.
picture_finished = König bis Ass, am Stück.
picture_wrong_rank = Sie muss einen Rang niedriger sein.
picture_any_space = Es muss kein König sein.
picture_either = Nach oben auf die 5 oder unten auf die 7, wo sie eine andere 5 tragen kann?
picture_too_many =
    { $count ->
        [one] Ein roter König ist schon oben.
       *[other] { $count } rote Könige sind schon oben.
    }

move_label = { CAPITAL($moving) }, gelegt auf { $target }
either_label = { CAPITAL($moving) }, gelegt auf { $target } oder auf { $other }
run_label = eine Folge von { $first } bis { $last }
fan_label = { $card }, oben auf der Ablage
card_label =
    { $kind ->
       *[t] { NAME($card, article: "the", case: "acc") } im Tableau
        [f] { NAME($card, article: "the", case: "acc") } auf einem Zielstapel
        [c] { NAME($card, article: "the", case: "acc") } auf einem Freifeld
    }
empty_label =
    { $kind ->
       *[t] eine leere Spalte
        [f] einen leeren Zielstapel
        [s] einen Folgenstapel
        [c] ein leeres Freifeld
    }
beside_label = { $target }, neben { $cards }

controls = Bedienung
drag = Verschieben
    .text = Bring eine Karte oder Folge auf einen leuchtenden Platz.
tap = Klicken oder tippen
    .text = Die Karte geht an ihren besten Platz. Gibt es eine echte Wahl, leuchten die Plätze auf: Wähle einen.
tap_suit = Klicken oder tippen
    .text = Die Karte oder Folge geht an ihre eigene Farbe, sonst an eine andere, sonst auf eine leere Spalte.
double_click = Doppel- oder Rechtsklick
    .text = Die Karte geht nach oben.
crowded = Volle Spalte
    .text = Halte sie gedrückt, um sie aufzufächern.
hint = Tipp
    .text = Zeigt einen guten Zug und nutzt dafür nur Karten, die du gesehen hast.
ask = Kann ich noch gewinnen?
    .text = Dafür sieht der Computer die verdeckten Karten an. Ein Sieg zählt dann als Sieg mit Hilfe.
ask_open = Kann ich noch gewinnen?
    .text = Dafür rechnet der Computer für dich voraus. Ein Sieg zählt dann als Sieg mit Hilfe.
keyboard = Tastatur
    .text = Für jeden Zug gibt es eine Taste. { $key } zeigt die Liste.
help_key = ?

strategy = Strategie
odds = Die Chancen
relatives = Der Rest der Familie
