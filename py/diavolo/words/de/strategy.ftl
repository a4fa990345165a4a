diavolo_advice_keep_a_place = Halte Platz für kommende Karten frei
    .text = Leg eine rote 6 nicht nach oben, solange sie der einzige Platz für eine schwarze 5 ist, die du noch spielen musst. Warte, bis dadurch eine andere Karte spielbar wird. Das allein brachte einen einfachen Spieler von 10 % gewonnener Partien auf 30 %.
diavolo_advice_take_back = Hol Karten zurück
    .text = Schau vor dem Ziehen auf die Zielstapel: Eine zurückgeholte Karte ist vielleicht genau der Platz, den die Karte der Ablage oder eine ganze Spalte braucht. Das allein brachte denselben Spieler von 10 % auf 32 %.
diavolo_advice_dig = Grab in der tiefsten Spalte
    .text = Hast du mehrere Züge zur Wahl, beginne mit der Spalte, die die meisten Karten verbirgt. Das allein brachte denselben Spieler von 10 % auf 18 %.
diavolo_advice_plan = Merk dir den Talon und plane den Durchgang
    .text = Im zweiten und dritten Durchgang kommen die Karten in der Reihenfolge, die du schon kennst. Wähle deine Züge danach, was sie als Nächstes möglich machen. Vorausplanen brachte einen starken Spieler von 84 % auf 95 %.
diavolo_odds_solver = Fast jede Partie ist lösbar. Unser Solver, der alle Karten sieht, hat die ersten 10.000 alle gewonnen.
diavolo_odds_habits = Das echte Spiel ist schwerer, denn du musst wählen, bevor du Bescheid weißt. Fast jede Karte kann nach oben oder in eine Folge, und was richtig ist, hängt von noch verdeckten Karten ab. Ein einfacher Computerspieler, der alles nach oben legt und nie etwas zurückholt, gewann nur 10 % von 400 Partien. Mit guten Gewohnheiten, darunter die ersten drei der oben genannten, gewann er 58 %.
diavolo_odds_hints = Der Tipp sieht nur, was du gesehen hast, merkt sich aber den ganzen Talon und übersieht keine Karte, die zurückkommen könnte. Ohne „Zurück“ gewann er 969 von 1.000 Partien.

rouge-et-noir_odds_solver = Unser Solver, der alle Karten sieht, gewann jede der ersten 100 Partien. Das echte Spiel ist viel schwerer: Jede Reihe begräbt deine Arbeit unter Karten, die du nicht vorhersehen konntest, und von den Zielstapeln kommt nichts zurück.
rouge-et-noir_odds_hints = { following } 416 von 1.000 Partien: etwa 42 %.

double-klondike_odds_solver = Fast jede Partie ist lösbar. Unser Solver, der alle Karten sieht, gewann 299 von 300, und bei der einen übrigen ging ihm die Zeit aus.
double-klondike_odds_hints = { following } 298 von 300 Partien: etwa 99 %.

klondike_odds_solver = Kennt man alle Karten, sind etwa 90 % der Partien lösbar: Unser Solver gewann 1.806 von 2.000, wies 189 als verloren nach und ließ 5 offen. Im echten Spiel musst du wählen, ohne die verdeckten Karten zu sehen, und gewinnst daher seltener.
klondike_odds_hints = { following } 223 von 300 Partien: etwa 74 %.

klondike-3_odds_solver = Kennt man alle Karten, sind etwa 82 % der Partien lösbar: Unser Solver gewann 1.634 von 2.000, wies 312 als verloren nach und ließ 54 offen. Im echten Spiel musst du wählen, ohne die verdeckten Karten zu sehen, und gewinnst daher viel seltener.
klondike-3_odds_hints = { following } 234 von 500 Partien: etwa 47 %.

following = Der Tipp sieht nur, was du gesehen hast. Ohne „Zurück“ gewann er

spider-1_odds_solver = Unser Solver, der alle Karten sieht, gewann jede der ersten 100 Partien.
spider-1_odds_hints = { following } 4.746 von 5.000 Partien: etwa 95 %.

spider-2_odds_solver = Unser Solver, der alle Karten sieht, gewann 98 der ersten 100 Partien. Bei den übrigen ging ihm die Zeit aus.
spider-2_odds_hints = { following } 622 von 1.000 Partien: etwa 62 %.

spider-4_odds_solver = Unser Solver, der alle Karten sieht, gewann 79 der ersten 100 Partien. Bei den übrigen ging ihm die Zeit aus.
spider-4_odds_hints = { following } 99 von 500 Partien: etwa 20 %.
