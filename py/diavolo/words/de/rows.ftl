## .afterwards follows “in 3 Zügen”, so it begins with its verb.

gains =
    { $count ->
        [one] { $gain }
       *[other] in { $count } Zügen { AFTERWARDS($gain) }
    }
borrows = in { $count } Zügen { AFTERWARDS($gain) }, und du hast wieder eine leere Spalte
best_to_deal =
    { $deals ->
        [one] vor dieser letzten Reihe sehe ich keinen lohnenden Zug
       *[other] vorher sehe ich keinen lohnenden Zug
    }

turns_card = das deckt { AT($place) } eine Karte auf
    .afterwards = deckst du { AT($place) } eine Karte auf
finishes_run = das vollendet eine Folge
    .afterwards = vollendest du { AT($place) } eine Folge
sends_run = das räumt 13 Karten ab
    .afterwards = legst du eine fertige Folge nach oben
sends_card = das baut einen Zielstapel auf
    .afterwards = legst du { NAME($card, article: "the", case: "acc") } nach oben
gains_space = das leert { $place }
    .afterwards = leerst du { $place }
joins = die Karte schließt an { NAME($onto, article: "the", case: "acc") } an
    .afterwards = legst du { NAME($card, article: "the", case: "acc") } an eine Folge an
uncovers = das legt { NAME($card, article: "the", case: "acc") } frei
    .afterwards = legst du { NAME($card, article: "the", case: "acc") } frei
ready_to_deal =
    { $fills ->
        [yes] vor dem Geben braucht jede Spalte eine Karte
       *[no] das bereitet die nächste Reihe vor
    }
    .afterwards =
        { $fills ->
            [yes] hat jede Spalte eine Karte, und du kannst geben
           *[no] ist alles bereit für die nächste Reihe
        }
plays_from_waste = das nimmt eine Karte von der Ablage
    .afterwards = spielst du { NAME($card, article: "the", case: "acc") } von der Ablage
frees_cell = das leert ein Freifeld
    .afterwards = hast du ein leeres Freifeld mehr
ready_to_draw = das bereitet den Tisch auf die nächste Karte vor
    .afterwards = ist der Tisch bereit für die nächste Karte
wins = dann ist der Sieg sicher
    .afterwards = ist der Sieg sicher
loosens = ich sehe noch keinen Ausweg, aber es könnte helfen
    .afterwards = liegt der Tisch besser, auch wenn ich noch keinen Ausweg sehe
