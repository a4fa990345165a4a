learn = Lernen
learn_detail = Kurs und Rätsel
next_step = Nächster Schritt: { $step }
stages_done = Der Kurs: { $count } von { $of } geschafft
stage =
    { $done ->
        [yes] Etappe { $number }, geschafft
       *[no] Etappe { $number }
    }
lesson = Die Regeln
lesson_detail = eine Lektion von 3 Minuten
own_mistakes = Deine Fehler
mistakes_due = { $count } zum Wiederholen
more_drills = weitere Übungen
all_solved = Endspiele zum Lösen
practice = Weiter üben
drills = Übungen
puzzles_detail = Endspiele zum Lösen
solved = { $count } von { $of } gemacht
drills_about = Jede Übung ist eine Entscheidung mitten in einer Partie. Die sichtbaren Karten verraten dir den besten Weg.
mistakes_waiting =
    { $count ->
        [0] Fehler aus deinen Partien kommen an späteren Tagen als Übungen wieder, bis du es richtig machst.
        [one] Ein Fehler aus deinen Partien kommt so lange wieder, bis du es richtig machst.
       *[other] { $count } Fehler aus deinen Partien kommen so lange wieder, bis du es richtig machst.
    }

keep_down = Karte unten lassen
    .rule = Lass eine Karte in den Spalten, solange sie der einzige Platz für eine spätere ist. Leg sie nur nach oben, wenn das einen Zug ermöglicht.
take_back = Karte zurückholen
    .rule = Schau vor dem Ziehen auf die Zielstapel. Hol eine Karte zurück, wenn dann die Karte der Ablage oder eine ganze Spalte passt.
dig_deep = Tief graben
    .rule = Hast du die Wahl, spiel aus der Spalte mit den meisten verdeckten Karten. Spiel die Karte der Ablage zuletzt.
third_run = Könige zählen
    .rule = Leg zwei Folgen mit roten Königen nach oben und zwei mit schwarzen, nie eine dritte. Gib die letzte leere Spalte bis zum letzten Durchgang keinem gezogenen König, dessen Farbe (Rot oder Schwarz) mehr Folgen hat.
plan_pass = Das Ende planen
    .rule = Sieh dir im letzten Durchgang die nächsten { $count } Karten des Talons an. Wähle den Zug, nach dem du die meisten Karten spielen kannst.
missed_move = Nichts übersehen
    .rule = Prüfe vor dem Ziehen die Karte der Ablage und jede Spalte.
make_way = Platz schaffen
    .rule = Prüfe vor dem Ziehen, ob eine Karte frei wird, wenn du eine andere nach oben legst oder eine Folge teilst.
keep_place = Platz frei halten
    .rule = Bevor du einen Platz besetzt, frag dich, welche andere Karte darauf wartet.

example = Beispiel
drill_of = Übung { $number } von { $count }
whole_deal = Eine ganze Partie
show_how = Zeig mir, wie
guided =
    Verlockend: { $tempting }.
    Besser: { $reason }
your_turn = Du bist dran
next_drill = Nächste Übung
next = Weiter
play_deal = Partie spielen
skip_deal = Partie auslassen
skip_deal_detail = Die ganze Partie am Ende von „{ $stage }“
about_deal = Probier hier deine neue Gewohnheit aus. { $rule }
stage_won = Damit ist diese Etappe des Kurses geschafft.
next_stage = Nächste Etappe

drill = Übung { $number }
task = Finde den besten Zug. Das kann auch Ziehen sein.
task_last_pass = Das ist der letzte Durchgang. Finde den besten Zug.
coming_cards = Als Nächstes kommen aus dem Talon: { $cards }.
go_on = Gut. Mach jetzt den Zug, den du vorbereitet hast.
right = Richtig!
found = { FOUND($reason) }
worth = Ein Durchschnittsspieler gewinnt so { $best } % statt { $tempting } %.
press = Weiter geht es mit „{ $button }“.
tempting = Das ist verlockend, senkt aber die Chance eines durchschnittlichen Spielers von { $best } % auf { $tempting } %
wrong = Es gibt einen besseren Zug. Versuch es noch mal
idle = Der Zug ist erlaubt, aber hier ist eine andere Entscheidung wichtiger

own_label = Deine Partie
own_title = Partie { $deal }, Zug { $number }
same_again = So hast du damals gespielt. Es gibt einen besseren Zug
mended = Diese Übung kommt nicht wieder.
comes_back = Diese Übung kommt an einem anderen Tag wieder.

better_play = { CAPITAL($better) }.
    .found = Deine gute Wahl: { CAPITAL($better) }.
plain_reason = Der beste Zug: { $move }.
third_run_stays = Zwei Folgen mit { PLURAL($king, case: "dat") } sind schon oben, also brauchen die Zielstapel die Karten { AT($source) }.
    .found = { third_run_stays }
run_may_go =
    Leg die Folge { FROM($source) } nach oben: Dort liegt { $count ->
        [0] noch keine
       *[other] erst eine
    } mit { NAME($king, article: "a", case: "dat") }.
    .found = Die Folge durfte nach oben, denn zum Sieg gehören zwei mit { PLURAL($king, case: "dat") }.
space_for_other_king = Es gibt schon mehr Folgen mit { PLURAL($king, case: "dat") }. Halte die letzte leere Spalte für { NAME($other, article: "a", case: "acc") } frei.
    .found = Es gibt schon mehr Folgen mit { PLURAL($king, case: "dat") }. Gut, dass sie nicht die letzte leere Spalte bekamen.
place_for_coming_card =
    { CAPITAL(NAME($card, article: "a")) } kommt { $count ->
        [one] als Nächstes
       *[other] beim { $count }. Ziehen
    }, zum letzten Mal. { $has_place ->
        [yes] Halte einen Platz für { PRONOUN($card) } frei.
       *[no] Schaff jetzt einen Platz für { PRONOUN($card) }.
    }
    .found = { CAPITAL(NAME($card, article: "a")) } kommt zum letzten Mal, und du hast einen Platz für { PRONOUN($card) }.

bad_drill = Die Übung { $text } gibt es nicht: Die Nummern reichen von 1 bis { $last }
bad_stage = Der Kurs hat keine Etappe { $text }
heading = Übung { $number }: { $theme }
ways = Am besten: { $best }. Verlockend: { $tempting }.
