odds_solver = Unser Solver, der alle Karten sieht, gewann { NUMBER($solver_won, useGrouping: "true") } der ersten { NUMBER($solver_deals, useGrouping: "true") } Partien.
odds_hints = Der Tipp sieht nur, was du gesehen hast. Ohne „Zurück“ gewann er { NUMBER($hints_won, useGrouping: "true") } von { NUMBER($hints_deals, useGrouping: "true") } Partien, also etwa { $hints_percent } %.
diavolo_advice_keep_a_place = Halte Platz für kommende Karten frei
    .text = Leg eine rote 6 nicht nach oben, solange sie der einzige Platz für eine schwarze 5 ist, die du noch spielen musst. Warte, bis dadurch eine andere Karte spielbar wird. Das allein brachte einen einfachen Spieler von { $simple_percent } % gewonnener Partien auf { $keep_a_place_percent } %.
diavolo_advice_take_back = Hol Karten zurück
    .text = Schau vor dem Ziehen auf die Zielstapel: Eine zurückgeholte Karte ist vielleicht genau der Platz, den die Karte der Ablage oder eine ganze Spalte braucht. Das allein brachte denselben Spieler von { $simple_percent } % auf { $take_back_percent } %.
diavolo_advice_dig = Grab in der tiefsten Spalte
    .text = Hast du mehrere Züge zur Wahl, beginne mit der Spalte, die die meisten Karten verbirgt. Das allein brachte denselben Spieler von { $simple_percent } % auf { $most_hidden_percent } %.
diavolo_advice_plan = Merk dir den Talon und plane den Durchgang
    .text = Im zweiten und dritten Durchgang kommen die Karten in der Reihenfolge, die du schon kennst. Wähle deine Züge danach, was sie als Nächstes möglich machen. Vorausplanen brachte einen starken Spieler von { $strong_percent } % auf { $planning_percent } %.
diavolo_odds_solver = Fast jede Partie ist lösbar. Unser Solver, der alle Karten sieht, hat die ersten { NUMBER($solver_deals, useGrouping: "true") } alle gewonnen.
diavolo_odds_habits = Das echte Spiel ist schwerer, denn du musst wählen, bevor du Bescheid weißt. Fast jede Karte kann nach oben oder in eine Folge, und was richtig ist, hängt von noch verdeckten Karten ab. Ein einfacher Computerspieler, der alles nach oben legt und nie etwas zurückholt, gewann nur { $simple_percent } % von { NUMBER($simple_deals, useGrouping: "true") } Partien. Mit guten Gewohnheiten, darunter die ersten drei der oben genannten, gewann er { $habits_percent } %.
diavolo_odds_hints = Der Tipp sieht nur, was du gesehen hast, merkt sich aber den ganzen Talon und übersieht keine Karte, die zurückkommen könnte. Ohne „Zurück“ gewann er { NUMBER($hints_won, useGrouping: "true") } von { NUMBER($hints_deals, useGrouping: "true") } Partien.

rouge-et-noir_odds_solver = Unser Solver, der alle Karten sieht, gewann jede der ersten { NUMBER($solver_deals, useGrouping: "true") } Partien. Das echte Spiel ist viel schwerer: Jede Reihe begräbt deine Arbeit unter Karten, die du nicht vorhersehen konntest, und von den Zielstapeln kommt nichts zurück.
rouge-et-noir_odds_hints = { following } { NUMBER($hints_won, useGrouping: "true") } von { NUMBER($hints_deals, useGrouping: "true") } Partien: etwa { $hints_percent } %.

double-klondike_odds_solver = Fast jede Partie ist lösbar. Unser Solver, der alle Karten sieht, gewann { NUMBER($solver_won, useGrouping: "true") } von { NUMBER($solver_deals, useGrouping: "true") }, und bei der einen übrigen ging ihm die Zeit aus.
double-klondike_odds_hints = { following } { NUMBER($hints_won, useGrouping: "true") } von { NUMBER($hints_deals, useGrouping: "true") } Partien: etwa { $hints_percent } %.

klondike_odds_solver = Kennt man alle Karten, sind etwa { $solver_percent } % der Partien lösbar: Unser Solver gewann { NUMBER($solver_won, useGrouping: "true") } von { NUMBER($solver_deals, useGrouping: "true") }, wies { NUMBER($solver_lost, useGrouping: "true") } als verloren nach und ließ { NUMBER($solver_undecided, useGrouping: "true") } offen. Im echten Spiel musst du wählen, ohne die verdeckten Karten zu sehen, und gewinnst daher seltener.
klondike_odds_hints = { following } { NUMBER($hints_won, useGrouping: "true") } von { NUMBER($hints_deals, useGrouping: "true") } Partien: etwa { $hints_percent } %.

klondike-3_odds_solver = Kennt man alle Karten, sind etwa { $solver_percent } % der Partien lösbar: Unser Solver gewann { NUMBER($solver_won, useGrouping: "true") } von { NUMBER($solver_deals, useGrouping: "true") }, wies { NUMBER($solver_lost, useGrouping: "true") } als verloren nach und ließ { NUMBER($solver_undecided, useGrouping: "true") } offen. Im echten Spiel musst du wählen, ohne die verdeckten Karten zu sehen, und gewinnst daher viel seltener.
klondike-3_odds_hints = { following } { NUMBER($hints_won, useGrouping: "true") } von { NUMBER($hints_deals, useGrouping: "true") } Partien: etwa { $hints_percent } %.

following = Der Tipp sieht nur, was du gesehen hast. Ohne „Zurück“ gewann er

spider-1_odds_solver = Unser Solver, der alle Karten sieht, gewann jede der ersten { NUMBER($solver_deals, useGrouping: "true") } Partien.
spider-1_odds_hints = { following } { NUMBER($hints_won, useGrouping: "true") } von { NUMBER($hints_deals, useGrouping: "true") } Partien: etwa { $hints_percent } %.

spider-2_odds_solver = Unser Solver, der alle Karten sieht, gewann jede der ersten { NUMBER($solver_deals, useGrouping: "true") } Partien.
spider-2_odds_hints = { following } { NUMBER($hints_won, useGrouping: "true") } von { NUMBER($hints_deals, useGrouping: "true") } Partien: etwa { $hints_percent } %.

spider-4_odds_solver = Unser Solver, der alle Karten sieht, gewann { NUMBER($solver_won, useGrouping: "true") } der ersten { NUMBER($solver_deals, useGrouping: "true") } Partien. Bei den übrigen ging ihm die Zeit aus.
spider-4_odds_hints = { following } { NUMBER($hints_won, useGrouping: "true") } von { NUMBER($hints_deals, useGrouping: "true") } Partien: etwa { $hints_percent } %.
