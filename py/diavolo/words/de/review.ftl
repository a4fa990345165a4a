mistake = { $played } Besser: { CAPITAL($better) }.
praise = Gute Wahl: { CAPITAL($found) }. { TEMPTING($tempting) }
bad_luck =
    { $drawn ->
        [yes] Pech: Du hast { NAME($card, article: "a", case: "acc") } gezogen
       *[no] Pech: { CAPITAL(AT($place)) } kam { NAME($card, article: "a") } zum Vorschein
    }, am meisten hätte { NAME($wanted, article: "a") } geholfen. Das konntest du nicht wissen.

the_card = { NAME($card, article: "the", case: "acc") }
drew = Du hast eine Karte gezogen.
    .tempting = Das war besser, als eine Karte zu ziehen.
drew_past = Du hast gezogen, statt { the_card } zu spielen.
redealt = Du hast die Ablage gewendet.
    .tempting = Das war besser, als die Ablage zu wenden.
sent_up = Du hast { the_card } { FROM($source) } nach oben gelegt.
    .tempting = Das war besser, als { the_card } { FROM($source) } nach oben zu legen.
moved = Du hast { the_card } { FROM($source) } gespielt.
    .tempting = Das war besser, als { the_card } { FROM($source) } zu spielen.
took_back = Du hast { the_card } { TO($target) } zurückgeholt.
sent_run =
    { $losing ->
        [yes] Du hast eine dritte Folge mit gleichfarbigem König nach oben gelegt.
       *[no] Du hast die Folge { FROM($source) } nach oben gelegt.
    }
    .tempting = Das war besser, als die Folge { FROM($source) } nach oben zu legen.

go =
    { $same ->
        [yes] { PRONOUN($card) }
       *[no] { the_card } { FROM($source) }
    } { $up ->
        [yes] nach oben
       *[no] { TO($target) }
    } legen
turn =
    { go }, um { $count ->
        [one] die letzte Karte
       *[other] eine der { $count } Karten
    } darunter aufzudecken
empty = { go }, um eine Spalte zu leeren
play_waste = { go }, damit eine Karte weniger zu spielen bleibt
uncover = { go }, um { NAME($other, article: "the", case: "acc") } freizulegen
make_place = { go }, als Platz für { NAME($other, article: "a", case: "acc") }
use_place = { go }, solange dort Platz ist
build_up = { go }, damit { NAME($other, article: "a") } folgen kann
up_to_keep_place = { go }, um { $place } für { rival } frei zu halten
up_for =
    { $follows ->
        [yes] { go }, damit { NAME($other, article: "the") } { FROM($other_source) } folgen kann
       *[no] { go }, um Platz für { NAME($other, article: "the", case: "acc") } { FROM($other_source) } zu schaffen
    }
unbury = { go }, dann { NAME($other, article: "the", case: "acc") } darunter nach oben
take_back_for = { the_card } { TO($target) } zurückholen, für { NAME($other, article: "the", case: "acc") } { FROM($other_source) }
finish_run =
    { $back ->
        [yes] { the_card } { TO($target) } zurückholen
       *[no] { go }
    }, um eine Folge zu vollenden und nach oben zu legen
send_run =
    die Folge { FROM($source) } nach oben legen, um { $turns ->
        [yes] eine Karte aufzudecken
       *[no] eine Spalte zu leeren
    }
rival =
    { $is_same_kind ->
        [yes] { NAME($other, article: "a", case: "acc", also: "further") }
       *[no] { NAME($other, article: "a", case: "acc") }
    }
wait =
    { $redeal ->
        [yes] die Ablage wenden
       *[no] eine Karte ziehen
    }
wait_to_keep_place = { wait } und { $place } für { rival } frei halten
wait_to_keep_card = { wait } und { the_card } als Platz für { NAME($other, article: "a", case: "acc") } behalten
wait_to_keep_top = { wait }, damit { NAME($card, article: "the") } noch für { NAME($other, article: "a", case: "acc") } zurückkommen kann
wait_to_keep_run = { wait }, denn zum Sieg gehören zwei Folgen mit roten Königen und zwei mit schwarzen

habit_missed_move = Du übersiehst spielbare Karten. Prüfe vor dem Ziehen die Karte der Ablage und jede Spalte.
habit_take_back = Du lässt Karten auf den Zielstapeln, die unten helfen könnten. Hol eine zurück, um Platz zu schaffen.
habit_make_way = Du übersiehst Züge, die zwei Schritte brauchen. Prüfe, ob eine Karte frei wird, wenn du eine andere nach oben legst oder eine Folge teilst.
habit_keep_down = Du legst Karten zu früh nach oben. Lass eine Karte in den Spalten, solange eine spätere Karte den Platz darauf braucht.
habit_keep_place = Du besetzt Plätze, die andere Karten brauchen. Frag dich vorher, was noch auf den Platz wartet.
habit_dig_deep = Du deckst zuerst in den kurzen Spalten auf. Hast du die Wahl, beginne mit der Spalte, die die meisten verdeckten Karten hat.
habit_third_run = Du legst drei Folgen nach oben, deren Könige alle rot oder alle schwarz sind. Zum Sieg brauchst du zwei rote und zwei schwarze Könige.

accuracy = Genauigkeit: { $accuracy } von 100
cost_most =
    Der teuerste Fehler: { $habit ->
        [take_back] Karten nicht zurückgeholt
        [make_way] Züge mit zwei Schritten übersehen
        [keep_down] Karten zu früh nach oben gelegt
        [keep_place] Plätze besetzt, die andere Karten brauchen
        [dig_deep] zuerst in kurzen Spalten gegraben
        [third_run] eine dritte Folge mit gleichfarbigem König
       *[missed_move] spielbare Karten übersehen
    }.
early_deals =
    Du hast { $count ->
        [one] einmal
       *[other] { $count }-mal
    } zu früh eine Reihe gegeben.
unfinished = Eine unbeendete Partie wird niedriger bewertet.
won =
    Du hast in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    } gewonnen.
lost_by_move = Mit Zug { $number } war die Partie verloren.
winnable_until = Nach Zug { $number } war die Partie noch lösbar. Ob Zug { $next } sie verlor, ist unklar.
still_winnable = Die Partie ist noch lösbar.
conclusion = Ende der Analyse
watch = Ansehen
practise = Üben
done = Fertig
retry = Noch mal

find_better = Dein Zug war: { $played }. Finde einen besseren und spiel ihn.
find_better_than_stock =
    { $did ->
        [redeal] Du hast die Ablage gewendet.
        [deal] Du hast eine Reihe gegeben.
       *[draw] Du hast gezogen.
    } Finde einen besseren Zug und spiel ihn.
show_answer = Lösung zeigen
checking = Dein Zug wird geprüft…
same_move = So hast du in der Partie gespielt. Versuch einen anderen Zug.
not_best = Es gibt einen besseren Zug. Versuch es noch mal.
loses_too = Das verliert auch. Versuch einen anderen Zug.
cannot_tell = Ich weiß nicht, ob dieser Zug gewinnt. Versuch einen anderen.
go_on = Und was spielst du danach?
found = Gut gemacht!
already_lost = Aber die Partie war schon verloren.
lost_unseen = Die Partie ist schon verloren, auch wenn die bisher gesehenen Karten das nicht zeigen.
repeated_title = Zug { $number }: einer von { $count } ähnlichen Fehlern

percent = { $percent } %
legend_chance = Siegchance
legend_winnable = Lösbar
legend_lost = Verloren
legend_mistake = Fehler
legend_turning_point = Verlustzug
legend_luck = Pech
legend_best = Bester Zug
legend_early_deal = Früh gegeben

past_label = Frühere Partie { $deal }
past_opened = Eine frühere Partie: { $game }, Nummer { $deal }.
past_costs = Die Analyse sieht die verdeckten Karten dieser Partie an. Gewinnst du sie später, zählt das nicht für deine Siegquote.
past_costs_open = Die Analyse sucht die Lösung dieser Partie. Gewinnst du sie später, zählt das nicht für deine Siegquote.
past_is_fixed = Die Züge einer früheren Partie lassen sich nicht ändern.
past_missing = Die Züge dieser Partie sind auf diesem Gerät nicht gespeichert.

no_chances = Für { $game } wird keine Siegchance gezeigt: Keine Schätzung war genau genug.
summary =
    Chance eines durchschnittlichen Spielers: { $first } % am Anfang, { $last } % nach { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }.
lost_at = Zug { $number } ({ $move }), −{ $points }: { $reason }
gained_at = Zug { $number } ({ $move }), +{ $points }: { $reason }
repeated_at = Zug { $number } ({ $move }), insgesamt { $count } dieser Art, −{ $points }: { $reason }
no_mistakes = Keiner deiner Züge war ein großer Fehler.
