no_storage = Hier lässt sich nichts speichern. Diese Partie bleibt nur, bis du die Seite schließt.
disk_full = Der Speicher ist voll oder gestört, deine Züge werden nicht gespeichert. Du kannst weiterspielen.
unsaved = Nicht gespeichert
saved_again = Der Speicher geht wieder, alle deine Züge sind gespeichert.
seven_days = Dieser Browser löscht Spielstände nach einer Woche Pause. Exportiere sie oder leg das Spiel auf den Home-Bildschirm oder ins Dock.
frame_forgets = Innerhalb einer anderen Website vergisst dieser Browser deine Partien beim Beenden.
own_tab = Im eigenen Tab spielen
empty_app = Diese App startet ohne die Spielstände deines Browsers. Exportiere sie dort und importiere sie hier.
import = Importieren
two_ways = In einem anderen Tab lief diese Partie anders. Beide Verläufe bleiben erhalten.
show_both = Partien zeigen
reading_results = Deine Ergebnisse werden gelesen…
bad_save =
    { $fault ->
        [newer] Ein Spielstand stammt aus einer neueren Version.
       *[damaged] Ein Spielstand war beschädigt.
    } Er wird unverändert aufbewahrt.
save_gone = Diese Partie lässt sich nicht mehr öffnen
offline = Jetzt auch offline spielbar.
update = Eine neue Version ist bereit. Sie startet bei deinem nächsten Besuch.
bad_link = Dieser Link hat einen Fehler. { $cause }.
link_in_part =
    { $count ->
        [one] Nur der erste Zug des Links ließ sich spielen.
       *[other] Nur die ersten { $count } Züge des Links ließen sich spielen.
    } { $cause }.
link_cut_short = Der Link bricht mitten in einem Zug ab
link_shared = Eine geteilte Partie: Sie zählt getrennt von deinen.
link_punctuated = Alle Züge des Links sind da, ohne das Zeichen dahinter.
link_played_on = Du hast seit diesem Link weitergespielt, hier ist also deine Partie.
back_to_link = Zum Stand des Links
moves_need_deal = Er enthält Züge, aber keine Partienummer
bad_look = { $text } ist kein Wert für { $name }; zur Wahl stehen { $choices }
message_too_long = Eine Nachricht darf höchstens { NUMBER($limit, useGrouping: "true") } Zeichen lang sein
message_not_json = Eine Nachricht muss ein einfaches Objekt sein, das sich als JSON schreiben lässt
unknown_command = { $text } ist kein Befehl; die Befehle sind new-game, theme und share
displaced = Deine Partie { $deal } bleibt gespeichert.
kept = Deine letzte Partie bleibt gespeichert.
resume = Fortsetzen
restarted = Zurück am Anfang dieser Partie.
dealt_random = Eine zufällige Partie.
dealt_graded =
    Eine { $grade ->
        [easy] leichte
        [medium] mittelschwere
       *[hard] schwere
    } Partie, nachweislich lösbar.
dealt_winnable = Diese Partie ist nachweislich lösbar.
seeking_deal = Suche eine lösbare Partie…
no_winnable_deal = Der Solver hat nicht rechtzeitig eine lösbare Partie gefunden. Versuch es noch einmal oder nimm eine zufällige.
planning = Suche einen Plan…
play_hint = Spielen
play_plan = Alles spielen
one_move = Ein Zug
better_move =
    { $count ->
        [one] Der bessere Zug, der dir gezeigt wurde: { $move }.
       *[other] Der bessere Weg, der dir gezeigt wurde: { $count } Züge, zuletzt { $move }.
    }
keeps_win =
    { $count ->
        [one] So bleibt der Sieg möglich: { $move }.
       *[other] Mit { $count } Zügen bleibt der Sieg möglich, zuletzt { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] Ein Zug führt zum Wendepunkt deiner Partie: { $move }.
       *[other] { $count } Züge führen zum Wendepunkt deiner Partie, zuletzt { $move }.
    }
help_costs = Dafür werden die verdeckten Karten angesehen. Ein Sieg zählt dann als Sieg mit Solver und nicht für die Siegquote.
ask_anyway = Trotzdem fragen
help_anyway = Trotzdem nutzen
thinking = Ich überlege… Ein Zug bricht die Frage ab.
already_won = Diese Partie ist gewonnen.
well_played = Gut gespielt.
verdict =
    { $verdict ->
        [winnable] Ja, wer alle Karten kennt, kann diese Partie noch gewinnen.
        [lost] Nein. Von hier aus verliert jeder Weg.
       *[unknown] Ich weiß es nicht: Ich habe weder einen Sieg gefunden noch den Beweis, dass es keinen gibt.
    }
light =
    { $verdict ->
        [winnable] Lösbar
        [lost] Verloren
        [unknown] Unklar
       *[busy] Überlege
    }
dead_end = Sackgasse: Kein Sieg ist mehr möglich.
show_me = Zeig es mir
showing =
    Ein Weg zum Sieg: noch { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }.
pause = Pause
play_on = Abspielen
step = Schritt
faster = Schneller
slower = Langsamer
skip = Zum Ende
back_in_own_game = Zurück in deiner eigenen Partie.
take_me_back = Zurückspulen
looking_back = Suche die letzte lösbare Stellung…
taken_back =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    } zurück, zur letzten nachweislich lösbaren Stellung.
never_winnable = Diese Partie war nie zu gewinnen, egal wie man sie spielt.
none_known = Ich kenne in dieser Partie keine lösbare Stellung.
review = Analyse
timeline = Zug
earlier = Voriger Zug
later = Nächster Zug
try_again = Ab hier neu versuchen
next_stop = Weiter
playing_from = Es geht ab Zug { $number } weiter.
better_kept = Bei Zug { $number } gab es etwas Besseres.
try_it = Probieren
reviewing = Suche den Wendepunkt der Partie…
review_at = Nach Zug { $number }
review_chance = Nach Zug { $number }: { $percent } % bei normalem Spiel
review_graph = Das ist die Siegchance, nach den bisher gesehenen Karten.
review_verdict =
    { $verdict ->
        [winnable] Bei bestem Spiel ist die Partie noch lösbar.
        [lost] Ab hier ist die Partie nachweislich verloren.
       *[unknown] Der Solver hat diese Stellung nicht geklärt.
    }
review_never_slipped = Der Sieg war nie verspielt.
review_mistake =
    { $rank ->
        [1] Teuerster
        [2] Zweitteuerster
       *[other] Drittteuerster
    } Fehler: Zug { $number }, −{ $points } %
review_luck = Nicht deine Schuld: Zug { $number }, −{ $points } %
review_best = Deine beste Entscheidung: Zug { $number }
review_fatal = Der Wendepunkt: Zug { $number }
review_early_deal = Zug { $number }: Vor dem Geben war noch das zu tun
review_losing_move = Das hat die Partie gekostet: { $played }.
welcome = Wie Klondike, aber…
    .text =
        Ziel: die Hälfte nach oben, nach Rot und Schwarz.
        Bilde aus dem Rest vier Folgen, König bis Ass.
        Welche Karte wohin kommt, entscheidest du.
tip_start = Schieb eine Karte an ihren Platz oder tippe sie einfach an. Neue Karten gibt der Talon.
tip_run = Eine leuchtende Folge ist fertig. Tippe sie an, dann geht sie auf ein Feld { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Eine Karte kann jetzt nach oben oder für eine Folge unten bleiben. Die Hälfte aller Karten muss unten bleiben.
tip_pairs = Zielstapel bilden Paare, einer rot und einer schwarz. Herz oder Karo, Pik oder Kreuz ist egal.
tip_last_pass = Das ist der letzte Durchgang: Was du auf der Ablage lässt, bleibt vielleicht begraben.
tip_space = Auf eine leere Spalte darf nur ein König, allein oder mit seiner Folge.
tip_any_space = Auf eine leere Spalte darf jede Karte oder Folge. Vor dem Geben braucht jede Spalte eine Karte.
tip_mixed = Anlegen darfst du an jede Farbe, gemeinsam verschieben nur Folgen einer Farbe. Abgedunkelte Karten warten.
displaced_same = Dein eigener Stand dieser Partie bleibt gespeichert.
other_game = Du hast noch eine Partie { $game } offen.
your_turn = Du bist dran: Spiel von hier weiter, wenn du magst.
return = Zu meinem Stand
in_turn = { $first } { $second }
bad_figure = { $text } ist kein Wert zum Überbieten; erlaubt ist eine ganze Zahl mit bis zu sechs Ziffern
bad_share = { $text } ist keine Adresse zum Teilen; sie muss mit https:// oder http:// beginnen und darf keine Leerzeichen und höchstens { $limit } Zeichen haben
to_beat =
    { $timed ->
        [yes] Zu schlagen sind { NUMBER($score, useGrouping: "true") } Punkte, erreicht in { $time }.
       *[no] Zu schlagen sind { NUMBER($score, useGrouping: "true") } Punkte.
    }
not_on_this_site = Das gehört zu { $game }, und das gibt es auf dieser Website nicht
to_my_game = Zu meiner Partie
try_a_puzzle = Rätsel probieren
next_puzzle = Nächstes Rätsel
puzzle = Rätsel { $number }
todays_puzzle = Rätsel des Tages
puzzle_title = Rätsel { $number }: { $theme }
find_the_win = Finde den Weg zum Sieg
puzzle_task = Alle Karten liegen offen, und der verlockende Zug verliert.
puzzle_stock = Im Talon, der Reihe nach: { $cards }.
puzzle_on = Gut, es ist noch lösbar. Weiter so.
puzzle_fails = Das verliert
puzzle_solved = Gelöst!
try_again_here = Noch einmal
not_fetched = Dieser Teil des Spiels ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.
won_before =
    { $scored ->
        [yes] Du hast diese Partie schon gewonnen, mit { NUMBER($score, useGrouping: "true") } Punkten.
       *[no] Du hast diese Partie schon gewonnen.
    } Ein weiterer Sieg zählt als Wiederholung.
downloading = Dieser Teil des Spiels wird geladen … Du kannst weiterspielen.
event_dropped = Etwas ist schiefgegangen, und deine letzte Aktion wurde nicht ausgeführt. Deine Partie ist wie zuvor.
moved = Diese Seite ist umgezogen. Um deine Partien mitzunehmen, exportiere sie in eine Datei und importiere diese an der neuen Adresse.
to_new_site = Neue Adresse öffnen
moved_here = Dies ist die neue Adresse der Seite. Um deine Partien zurückzubekommen, importiere die Datei, die du an der alten exportiert hast.
