title = So spielst du { $game }
solitaire = Solitär
goal_runs = Räume zwei Kartenspiele vom Tisch. Die Hälfte der Karten wandert vom Ass bis zum König auf vier Farbstapel. Aus der anderen Hälfte bildest du vier Folgen vom König bis zum Ass, abwechselnd rot und schwarz.
goal_suits = Bring alle { $cards } Karten auf die { $foundations } Zielstapel, jeweils in einer Farbe vom Ass bis zum König.
goal_only_runs = Ordne alle { $cards } Karten zu { $runs } Folgen, jeweils in einer Farbe vom König bis zum Ass.

start_down = Baue abwärts,
    .text = abwechselnd rot und schwarz. Auf eine leere Spalte darf nur ein König.
start_any = Baue abwärts
    .text = nach Rang. Auf eine leere Spalte darf jede Karte oder Folge.
start_one_suit = Bleib in einer Farbe,
    .text = wo es geht: Eine Karte passt auf jede Farbe, aber nur eine Folge in einer Farbe lässt sich gemeinsam verschieben.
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
            [endless]
                vom Talon, { $draw ->
                    [one] Karte für Karte
                   *[other] je { $draw } Karten
                }, in beliebig vielen Durchgängen.
           *[other] vom Talon. Du hast { $passes } Durchgänge.
        }
start_choice = Leg nichts voreilig nach oben.
    .text =
        { $take_back ->
            [yes] Lass eine Karte in den Spalten, wenn eine andere den Platz darauf braucht. Du kannst sie auch zurückholen.
           *[no] Lass eine Karte in den Spalten, wenn eine andere den Platz darauf braucht. Zurückholen kannst du sie nicht.
        }

table = Der Tisch
table_label = Eine frische Partie: der Talon und { $foundations } leere Zielstapel über { $piles } Spalten, deren oberste Karte jeweils offen liegt.
colours = Farbstapel
    .text = Zwei Paare von Zielstapeln, aufgebaut ab den Assen.
suits = Zielstapel
    .text = { $foundations } Stapel, aufgebaut ab den Assen.
sequences = Folgenstapel
    .text = Ein Feld für jede fertige Folge.
waste = Ablage
    .text = Die vom Talon gezogenen Karten. Die oberste darf ins Tableau oder auf einen Zielstapel.
tableau = Tableau
    .text = { $piles } Spalten, in denen du die Karten ordnest. Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.
stock = Talon
    .text =
        { $deals_rows ->
            [yes] { $cards } Karten. Jedes Antippen gibt von links nach rechts eine offene Karte auf jede Spalte, auch auf leere. Es gibt nur einen Durchgang.
           *[no] { stock_draws } { stock_passes }
        }
stock_filled = Talon
    .text = { $cards } Karten, genug für { $deals } Reihen. Jedes Antippen gibt eine offene Karte auf jede Spalte. Es gibt nur einen Durchgang.
stock_draws =
    { $draw ->
        [1] { $cards } Karten, einzeln gezogen.
       *[other] { $cards } Karten, von denen du je { $draw } ziehst, am Ende auch weniger.
    }
stock_passes =
    { $passes ->
        [endless] Ist er leer, wendest du mit einem Antippen die Ablage, ungemischt und so oft du willst.
       *[other] Ist er leer, wendest du mit einem Antippen die Ablage, ungemischt. Du hast insgesamt { $passes } Durchgänge.
    }

building = Abwärts bauen
    .text = Im Tableau passt eine Karte auf die nächsthöhere, Rot auf Schwarz und Schwarz auf Rot. So geordnete Karten bilden eine Folge, die du ganz verschieben kannst oder nur ihr Ende. Auf eine leere Spalte darf nur ein König, allein oder mit seiner Folge.
building_any = Abwärts bauen
    .text = Eine Karte passt auf jede nächsthöhere. Absteigende Karten einer Farbe bilden eine Folge, die du ganz verschieben kannst oder nur ihr Ende. Auf ein Ass passt nichts, und ein König darf nur auf eine leere Spalte.
mixing = Farben mischen
    .text = Du darfst an eine andere Farbe anlegen, und oft musst du es. Die Karten lassen sich dann aber nicht gemeinsam verschieben: Was unter der Folge liegt, ist abgedunkelt und wartet, bis du es freilegst.
spaces = Leere Spalten
    .text = Auf eine leere Spalte darf jede Karte oder Folge, auch das Ende einer Folge. Leere Spalten sind dein Spielraum: Parke dort Karten, während du eine Spalte ordnest, und räume sie dann möglichst wieder.
dealing_filled = Eine Reihe geben
    .text = Die neuen Karten landen auf deinen Folgen, ob sie passen oder nicht. Räume also vorher auf. Solange eine Spalte leer ist, gibt der Talon nicht: Leg irgendeine Karte dorthin, auch wenn du dafür eine Folge teilen musst.
leaving = Fertige Folgen
    .text = Reicht eine Folge in einer Farbe vom König bis zum Ass, verlässt sie den Tisch für immer. Mit einer Einstellung bleibt sie unten, bis du sie nach oben legst. Du beginnst mit 500 Punkten, zahlst 1 für jeden Zug und jede Reihe und bekommst 100 für jede Folge.
dealing = Eine Reihe geben
    .text = Du darfst jederzeit geben, aber die neuen Karten landen auf deinen Folgen, ob sie passen oder nicht. Nur die geordnete Folge am Ende einer Spalte lässt sich verschieben. Der Rest wartet, bis du ihn ausgräbst.
drawing = Je { $draw } Karten ziehen
    .text = Du siehst alle gezogenen Karten, musst aber die oberste spielen, um an die nächste zu kommen. Jede Karte, die du von der Ablage nimmst, verschiebt die späteren. Im nächsten Durchgang liegen deshalb andere oben.
pairs = Aufwärts bauen, in Paaren
    .text = Ein Farbstapel beginnt mit einem Ass und bleibt dann rot oder schwarz: Ob Herz oder Karo, Pik oder Kreuz, ist egal. Die vier bilden zwei Paare mit je einem roten und einem schwarzen Stapel. { take_back }
climbing = Aufwärts bauen
    .text = Jedes Ass kann einen leeren Zielstapel eröffnen, der dann in der Farbe dieses Asses wächst. { take_back }
runs = Fertige Folgen
    .text = Reicht eine Folge vom König bis zum Ass, leg alle 13 Karten auf einen Folgenstapel. Sie wartet, bis du das tust, und kommt nie zurück.
choice = Zielstapel oder Folge?
    .text = Es gibt vier rote Sechsen, und ebenso vier rote und vier schwarze Karten von jedem Rang. Zwei müssen auf den Farbstapeln enden und zwei in Folgen. Welche wohin kommt, entscheidest du, und darin besteht das Spiel.
trap = Die Falle der dritten Folge
    .text = Zum Sieg gehören zwei Folgen mit roten Königen und zwei mit schwarzen. Eine dritte derselben Art nach oben zu legen ist erlaubt, aber dann fehlen den Farbstapeln Karten, und die Partie ist verloren. Das Spiel warnt dich vorher.
take_back =
    { $take_back ->
        [yes] Die oberste Karte eines Zielstapels darf zurück ins Tableau.
       *[no] Was einmal oben liegt, kommt nie zurück.
    }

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
picture_down = Eine rote 7 passt auf eine schwarze 8.
picture_same_colour = Rot und Schwarz müssen wechseln.
picture_run = Eine Folge wandert als Ganzes.
picture_space = Auf eine leere Spalte darf nur ein König.
picture_ordered_end = Die 4 und die 3 sind geordnet.
picture_buried = Die 9 ist unter der 4 begraben.
picture_fan = Spielst du die 5, wird der Bube frei.
picture_colour = Karo darf auf Herz folgen.
picture_other_colour = Ein roter Stapel bleibt rot.
picture_pair = Ein schwarzes Ass ergänzt das Paar.
picture_pair_taken = Dieses Paar hat schon seinen roten Stapel.
picture_ace = Ein Ass eröffnet den Stapel.
picture_suit = Es folgt die nächste Karte der Farbe.
picture_other_suit = Nur rot oder schwarz reicht nicht.
picture_finished = König bis Ass, am Stück.
picture_rank = Eine 7 passt auf eine 8.
picture_wrong_rank = Sie muss einen Rang niedriger sein.
picture_suit_run = Eine Folge wandert als Ganzes.
picture_any_suit = Sie passt auf jede Farbe.
picture_mixed_run = Zwei Farben wandern nicht gemeinsam.
picture_any_space = Es muss kein König sein.
picture_covered = Die 9 ist unter der 4 begraben.
picture_suit_finished = König bis Ass, in einer Farbe.
picture_either = Nach oben auf die rote 5 oder auf die schwarze 7, wo sie eine schwarze 5 tragen kann?
picture_third = Zwei rote Könige sind schon oben.

move_label = { CAPITAL($moving) }, gelegt auf { $target }
either_label = { CAPITAL($moving) }, gelegt auf { $target } oder auf { $other }
run_label = eine Folge von { $first } bis { $last }
fan_label = { $card }, oben auf der Ablage
card_label =
    { $kind ->
       *[t] { NAME($card, article: "the", case: "acc") } im Tableau
        [f] { NAME($card, article: "the", case: "acc") } auf einem Zielstapel
    }
empty_label =
    { $kind ->
       *[t] eine leere Spalte
        [f] einen leeren Zielstapel
        [s] einen Folgenstapel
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
keyboard = Tastatur
    .text = Für jeden Zug gibt es eine Taste. { $key } zeigt die Liste.
help_key = ?

strategy = Strategie
odds = Die Chancen
relatives = Der Rest der Familie
