no_storage = Dieser Browser kann deine Partie nicht speichern. Sie geht verloren, wenn du die Seite schließt.
disk_full = Dieses Gerät kann deine Züge nicht speichern, vielleicht ist es voll. Du kannst weiterspielen, aber schließ die Seite nicht.
unsaved = Nicht gespeichert
saved_again = Das Speichern geht wieder, und alle deine Züge sind gesichert.
seven_days = Dieser Browser löscht Spielstände, wenn du eine Woche wegbleibst. Exportiere sie oder leg das Spiel auf den Home-Bildschirm oder ins Dock.
frame_forgets = Partien auf dieser Website gehen verloren, wenn du den Browser schließt. Auf der Seite des Spiels selbst bleiben sie erhalten.
own_tab = Zur Seite des Spiels
empty_app = Deine bisherigen Partien sind noch nicht in dieser App. Exportiere sie im Browser in eine Datei. Importiere diese dann hier.
import = Importieren
two_ways = Diese Partie war zweimal geöffnet, und du hast verschiedene Züge gemacht. Beide Verläufe sind gespeichert.
show_both = Partien zeigen
reading_results = Deine Ergebnisse werden gelesen…
bad_save =
    { $fault ->
        [newer] Ein Spielstand braucht eine neuere Version dieser Website.
       *[damaged] Ein Spielstand ist beschädigt und lässt sich nicht öffnen.
    } Er wurde nicht gelöscht.
save_gone = Diese Partie lässt sich nicht mehr öffnen
offline = Jetzt auch offline spielbar.
update = Eine neue Version des Spiels ist bereit. Sie startet bei deinem nächsten Besuch.
bad_link = Mit diesem Link stimmt etwas nicht. { $cause }.
link_in_part =
    { $count ->
        [one] Nur der erste Zug des Links ließ sich spielen.
       *[other] Nur die ersten { $count } Züge des Links ließen sich spielen.
    } { $cause }.
link_cut_short = Das Ende des Links fehlt. Lass ihn dir noch einmal schicken
link_shared = Diese Partie stammt aus einem Link. Du kannst weiterspielen, aber ein Sieg zählt nicht für deine Siegquote.
link_punctuated = Der Link endete mit einem Satzzeichen. Es wurde ignoriert.
link_played_on = Du hast diese Partie schon weitergespielt. Hier ist dein letzter Stand.
back_to_link = Zurück zu Zug { $number }
moves_need_deal = Der Link enthält Züge, aber keine Partienummer
bad_look = { $text } ist kein Wert für { $name }; zur Wahl stehen { $choices }
message_too_long = Eine Nachricht darf höchstens { NUMBER($limit, useGrouping: "true") } Zeichen lang sein
message_not_json = Eine Nachricht muss ein einfaches Objekt sein, das sich als JSON schreiben lässt
unknown_command = { $text } ist kein Befehl; die Befehle sind new-game, theme und share
displaced = Deine Partie { $deal } bleibt gespeichert.
kept = Deine letzte Partie bleibt gespeichert.
resume = Fortsetzen
review_it = Analysieren
restarted = Zurück am Anfang dieser Partie.
dealt_random = Eine zufällige Partie.
dealt_graded =
    { $grade ->
        [easy] Diese Partie ist leicht und lässt sich gewinnen.
        [medium] Diese Partie ist mittelschwer und lässt sich gewinnen.
       *[hard] Diese Partie ist schwer, lässt sich aber gewinnen.
    }
dealt_winnable = Diese Partie lässt sich gewinnen.
dealt_unproven = Es lag keine lösbare Partie bereit, daher ist diese zufällig.
grade_earned =
    { $grade ->
        [easy]
            Du hast { $count ->
                [one] 1 leichte Partie
               *[other] { $count } leichte Partien
            } gewonnen und bist bereit für eine mittelschwere.
       *[medium]
            Du hast { $count ->
                [one] 1 mittelschwere Partie
               *[other] { $count } mittelschwere Partien
            } gewonnen und bist bereit für eine schwere.
    }
try_grade =
    { $grade ->
        [medium] Weiter mit „Mittel“
       *[hard] Weiter mit „Schwer“
    }
nudge =
    Steckst du fest? { $way ->
        [back] Hol eine Karte zurück.
        [stock] Versuch es wieder mit dem Talon.
        [waste] Spiel die Karte der Ablage.
        [up] Such etwas, das nach oben kann.
       *[piles] Verschiebe Karten zwischen den Spalten.
    }
seeking_deal = Ich suche eine lösbare Partie…
no_winnable_deal = In der kurzen Zeit fand sich keine lösbare Partie. Versuch es noch einmal oder spiel eine zufällige.
planning = Ich suche einen guten Zug…
play_hint = Spielen
play_plan = { $count } Züge spielen
one_move = Ein Zug
better_move =
    { $count ->
        [one] Der bessere Zug, der dir gezeigt wurde: { $move }.
       *[other] Der bessere Weg, der dir gezeigt wurde: { $count } Züge, zuletzt { $move }.
    }
keeps_win =
    { $count ->
        [one] Nach diesem Zug kannst du noch gewinnen: { $move }.
       *[other] Nach den { $count } gezeigten Zügen kannst du noch gewinnen. Der letzte: { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] Dieser Zug führt an die Stelle, an der sich deine Partie entschied: { $move }.
       *[other] Diese { $count } Züge führen an die Stelle, an der sich deine Partie entschied. Der letzte: { $move }.
    }
help_costs = Dafür sieht der Computer die verdeckten Karten an. Ein Sieg zählt dann nicht für deine Siegquote.
help_costs_open = Dafür sucht der Computer eine Lösung. Ein Sieg zählt dann nicht für deine Siegquote.
show_me_costs_day = Wenn du dir die Lösung ansiehst, zählt diese Partie weder für deine Serie noch für deine Siegquote.
ask_anyway = Trotzdem fragen
help_anyway = Trotzdem nutzen
thinking = Ich prüfe, ob du noch gewinnen kannst… Du kannst auch einfach weiterspielen.
seeking_win = Ich suche einen Weg zum Sieg… Du kannst auch einfach weiterspielen.
already_won = Diese Partie ist gewonnen.
well_played = Gut gespielt.
verdict =
    { $verdict ->
        [winnable] Ja, diese Partie lässt sich noch gewinnen.
        [lost] Nein. Wie du auch weiterspielst, die Partie ist verloren.
       *[unknown] Ich weiß es nicht. Ich habe keinen Weg zum Sieg gefunden, aber es kann einen geben. Spiel weiter und frag später wieder.
    }
light =
    { $verdict ->
        [winnable] Lösbar
        [lost] Verloren
        [unknown] Unklar
       *[busy] Prüfung
    }
dead_end = Diese Partie lässt sich nicht mehr gewinnen.
show_me = Zeig es mir
showing =
    So kannst du gewinnen. { $count ->
        [one] Es fehlt noch 1 Zug
       *[other] Es fehlen noch { $count } Züge
    }.
pause = Pause
play_on = Abspielen
step = Ein Zug
faster = Schneller
slower = Langsamer
skip = Zum Ende
back_in_own_game = Zurück in deiner eigenen Partie.
take_me_back = Zurückspulen
looking_back = Ich suche die letzte lösbare Stellung…
taken_back =
    Du bist { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    } zurückgegangen. Von hier aus kannst du noch gewinnen.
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
reviewing = Ich suche die entscheidenden Züge der Partie…
review_at = Nach Zug { $number }
review_chance = Nach Zug { $number }: { $percent } % Siegchance
review_graph = Das ist die Chance eines durchschnittlichen Spielers, geschätzt nach den bisher gesehenen Karten.
review_verdict =
    { $verdict ->
        [winnable] Bei bestem Spiel ist die Partie noch lösbar.
        [lost] Ab hier lässt sich die Partie nicht gewinnen.
       *[unknown] Ob sich die Partie ab hier gewinnen lässt, ist nicht bekannt.
    }
review_never_slipped = Keiner deiner Züge hat den Sieg verspielt.
review_mistake =
    { $rank ->
        [1] Größter
        [2] Zweitgrößter
       *[other] Drittgrößter
    } Fehler: Zug { $number } senkte deine Chance um { $points } %
review_luck = Pech bei Zug { $number }: Deine Chance sank um { $points } %
review_best = Deine beste Entscheidung: Zug { $number }
review_fatal = Der Wendepunkt: Zug { $number }
review_early_deal = Zug { $number }: Du hast zu früh eine Reihe gegeben
review_losing_move = Das hat die Partie gekostet: { $played }.
welcome = Wie Klondike, aber…
    .text =
        Die Hälfte der Karten füllt rote und schwarze Zielstapel.
        Der Rest bildet vier Folgen von König bis Ass.
        Du entscheidest, welche Karte wohin kommt.
tip_start = Schieb eine Karte, oder tippe sie an, damit sie an ihren besten Platz geht. Tippe zum Ziehen auf den verdeckten Talon.
tip_run = Eine leuchtende Folge ist fertig. Tippe sie an, dann geht sie auf ein Feld { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Leg nicht jede Karte auf einen Zielstapel. Die Hälfte muss in den Spalten bleiben und Folgen bilden.
tip_pairs = Auf Zielstapeln zählt nur Rot oder Schwarz: Jede schwarze 2 passt auf jedes schwarze Ass. Jedes Paar hat beides.
tip_last_pass = Du gehst den Talon zum letzten Mal durch. Eine Karte, die du jetzt auslässt, ist vielleicht für immer verloren.
tip_space = Auf eine leere Spalte darf nur ein König, allein oder mit seiner Folge.
tip_any_space = Auf eine leere Spalte darf jede Karte oder Folge. Vor dem Geben braucht jede Spalte eine Karte.
tip_mixed = Anlegen darfst du an jede Farbe, gemeinsam verschieben nur Folgen einer Farbe. Eine abgedunkelte Karte musst du erst freilegen.
displaced_same = Dein eigener Stand dieser Partie bleibt gespeichert.
other_game = Du hast noch eine Partie { $game } offen.
your_turn = Du bist dran: Spiel von hier weiter, wenn du magst.
return = Zu meinem Stand
in_turn = { $first } { $second }
bad_figure = { $text } ist keine Punktzahl oder Zeit, die sich schlagen lässt. Erlaubt ist eine ganze Zahl mit bis zu sechs Ziffern
bad_share = { $text } ist keine Adresse zum Teilen; sie muss mit https:// oder http:// beginnen und darf keine Leerzeichen und höchstens { $limit } Zeichen haben
to_beat =
    { $timed ->
        [yes] Zu schlagen ist ein Ergebnis von { $score }, erreicht in { $time }.
       *[no] Zu schlagen ist ein Ergebnis von { $score }.
    }
not_on_this_site = Das gehört zu { $game }, und das gibt es auf dieser Website nicht
to_my_game = Zu meiner Partie
try_a_puzzle = Rätsel probieren
next_puzzle = Nächstes Rätsel
puzzle = Rätsel { $number }
todays_puzzle = Rätsel des Tages
puzzle_title = Rätsel { $number }: { $theme }
find_the_win = Finde den Weg zum Sieg
puzzle_task = Du siehst alle Karten. Der naheliegende Zug verliert, also such einen besseren.
puzzle_stock = Im Talon, der Reihe nach: { $cards }.
puzzle_on = Gut, es ist noch lösbar. Weiter so.
puzzle_fails = Dieser Zug verliert
puzzle_solved = Gelöst!
rating_change =
    { $way ->
        [up] Wertung { $rating }, plus { $by }
        [down] Wertung { $rating }, minus { $by }
       *[level] Wertung { $rating }
    }
try_again_here = Noch einmal
not_fetched = Diese Funktion ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.
won_before =
    { $scored ->
        [yes] Du hast diese Partie schon gewonnen, mit einem Ergebnis von { $score }.
       *[no] Du hast diese Partie schon gewonnen.
    } Ein weiterer Sieg zählt als Wiederholung.
downloading = Diese Funktion wird noch geladen… Du kannst inzwischen weiterspielen.
event_dropped = Etwas ist schiefgegangen, und deine letzte Aktion wurde nicht ausgeführt. Deine Partie ist wie zuvor.
moved = Diese Website ist umgezogen. Um deine Partien zu behalten, drück hier „In eine Datei exportieren“. Importiere die Datei dann unter der neuen Adresse.
to_new_site = Neue Adresse öffnen
moved_here = Dies ist die neue Adresse der Website. Um deine Partien zurückzubekommen, importiere die Datei, die du unter der alten Adresse exportiert hast.
