diavolo = Diavolo
diavolo_about = Zwei Kartenspiele. Die Hälfte der Karten kommt nach Rot und Schwarz auf die Zielstapel, die andere bildet Folgen vom König bis zum Ass.
rouge-et-noir = Rouge et Noir
rouge-et-noir_about = Farbstapel und Folgen, ohne Ablage: Der Talon gibt eine Karte auf jede Spalte.
double-klondike = Doppel-Klondike
double-klondike_about = Zwei Kartenspiele, neun Spalten und acht Zielstapel nach Farben.
klondike = Klondike
klondike_about = Der Klassiker: Du ziehst eine Karte nach der anderen.
klondike-3 = Klondike, drei Karten
klondike-3_about = Der Klassiker in seiner schwersten Form: Du ziehst drei Karten auf einmal.
vegas = Vegas-Klondike
vegas_about = Klondike um Spielgeld: Du ziehst die Karten einzeln und hast nur einen Durchgang.
vegas-3 = Vegas, drei Karten
vegas-3_about = Klondike um Spielgeld: Du ziehst drei Karten auf einmal und hast drei Durchgänge.
spider-1 = Spider, eine Farbe
spider-1_about = Das sanfte Spider: nur Pik, also lässt sich jede Folge verschieben.
spider-2 = Spider, zwei Farben
spider-2_about = Spider mit Pik und Herz: Nur Folgen in einer Farbe lassen sich verschieben.
spider-4 = Spider, vier Farben
spider-4_about = Das volle Spider, mit vier Farben zum Entwirren.
freecell = FreeCell
freecell_about = Alle Karten liegen offen, und auf vier Freifeldern kannst du je eine parken.
forty-thieves = Vierzig Räuber
forty-thieves_about = Zwei Kartenspiele und zehn Spalten, nach Farben gebaut, mit nur einem Durchgang.
yukon = Yukon
yukon_about = Wie Klondike ohne Talon. Jede offene Karte lässt sich verschieben, mit allen Karten darauf.

klondike_family = Klondike
klondike_family_about = Der Klassiker, mit 52 Karten und sieben Spalten.
klondike_choice = Eine Karte
klondike-3_choice = Drei Karten
vegas_choice = Vegas, eine Karte
vegas-3_choice = Vegas, drei Karten
spider_family = Spider
spider_family_about = Zehn Spalten. Bilde acht Folgen vom König bis zum Ass, jede in einer Farbe.
spider-1_choice = Eine Farbe
spider-2_choice = Zwei Farben
spider-4_choice = Vier Farben

table_about = { CAPITAL($parts) }.
deck_count =
    { $count ->
        [one] 1 Kartenspiel
       *[other] { $count } Kartenspiele
    }
pile_count =
    { $count ->
        [one] 1 Spalte
       *[other] { $count } Spalten
    }
cell_count =
    { $count ->
        [one] 1 Freifeld
       *[other] { $count } Freifelder
    }
pass_count =
    { $count ->
        [one] 1 Durchgang durch den Talon
       *[other] { $count } Durchgänge durch den Talon
    }
no_stock = kein Talon
