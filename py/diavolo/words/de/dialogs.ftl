title_menu = Menü
title_settings = Einstellungen
title_keys = Tastenkürzel
title_guide = Spielanleitung
title_games = Spiel wählen
title_new = Partie wählen
title_reset = Statistik zurücksetzen?
title_share = Teilen
title_pause = Pause
title_feedback = Feedback
title_data = Export und Import
title_losing-run = Mit dieser Folge verlierst du
machine_made = Die Übersetzungen aus dem Englischen sind maschinell erstellt. Stimmt ein Wort nicht, schick bitte eine Korrektur über „Feedback“.
language_unreached = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung.
games = Spiel wählen
games_detail = Eine andere Art Solitär
today = Heute
today_detail = Tagespartien und ein Rätsel
today_detail_no_puzzle = Jeden Tag eine neue Partie
lesson = In 3 Minuten lernen
puzzles = Rätsel
new = Partie wählen
new_detail = Leicht, schwer, eigene Karten
new_detail_ungraded = Lösbar oder eigene Karten
statistics = Statistik
settings = Einstellungen
waste = Die Ablage
counter = Kartenzähler
share = Teilen
pause = Pause
paused = Die Uhr steht, und die Karten bleiben verborgen, bis du weiterspielst.
end_pause = Weiterspielen
help = Hilfe holen
guide = Spielanleitung
keys = Tastenkürzel
data = Export und Import
feedback = Feedback
about = Über das Spiel
exit_full_screen = Vollbild beenden
version = Version { $version }.
key = Taste
key_does = Funktion
games_kept = Jedes Spiel hat eigene Spielstände und eine eigene Statistik.
winnable = Lösbare Partie
winnable_detail = Sie hat sicher eine Lösung
random = Zufällige Partie
random_detail = Sie hat vielleicht keine Lösung
kind_kept = Von nun an gibt „Neue Partie“ die Art von Partie, die du hier wählst.
graded = Wähle die Schwierigkeit. Jede dieser Partien ist lösbar
ungraded = Oder mit beliebiger Schwierigkeit
grade =
    { $grade ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
deal_number = Nummer der Partie
deal_it = Geben
unfinished = Angefangene Partien
resume_deal = Partie { $deal } fortsetzen
begun = begonnen { $when }
last_played = zuletzt gespielt { $when }
puzzle = Rätsel
todays_puzzle = Rätsel des Tages
other_dailies = Tagespartien aller Spiele
puzzles_about = Jedes Rätsel ist das Ende einer Partie, in dem alle Karten offen liegen. Der naheliegende Zug verliert. Suche den Zug, der gewinnt.
puzzles_solved = { $count } von { $of } gelöst
by_idea = Nach Motiv
all_puzzles = Alle Rätsel
puzzle_range = { $first }–{ $last }
solved = Gelöst
puzzle_rating = Deine Wertung ist { $rating }
no_puzzle_rating = Versuch eins, dann wirst du eingestuft
course = Der Kurs
stages_done =
    { $count ->
        [0] Fang hier an
       *[other] { $count } von { $of } Etappen geschafft
    }
dailies_about =
    { $proven ->
        [yes] Alle bekommen dieselben Partien, und jede ist lösbar.
       *[no] Alle bekommen dieselben Partien.
    } Deine Serie zählt, an wie vielen Tagen in Folge du eine davon gewinnst. Ab dem ersten Zug hast du 24 Stunden Zeit. Gewinnst du die Partie eines früheren Tages, kreist der Kalender den Tag ein, aber deine Serie ändert sich nicht.
day_streak =
    { $count ->
        [0] Gewinne eine der heutigen Partien, um eine Serie zu starten.
       *[other]
            { $count ->
                [one] Serie: 1 Tag.
               *[other] Serie: { $count } Tage.
            } { $won ->
                [yes] Bis morgen!
               *[no] Gewinne heute, damit sie hält.
            }
    }
standing =
    { $standing ->
        [won] Gewonnen
        [late] Nachgeholt
        [shown] Mit „Zeig es mir“ gewonnen
        [begun] Angefangen
       *[unplayed] Nicht gespielt
    }
days_deal = Partie vom { DATE($day, style: "day") }
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }, gewonnen
        [late] { day }, nachträglich gewonnen
       *[other] { day }
    }
month = { CAPITAL(DATE($day, style: "month")) }
earlier_month = Voriger Monat
later_month = Nächster Monat
all_games = Alle Spiele
game = Spiel
percent = { $percent } %
rate_over_time = Verlauf der Siegquote, über die letzten { $count } Partien: von { $first } % auf { $last } %
best_score = Punkterekord
running_total = Kontostand
time_played = Spielzeit
by_grade = Ergebnisse nach Schwierigkeit
grade_heading = Partien
accuracy_about = Die Genauigkeit reicht von 0 bis 100. Sie misst deine Entscheidungen und lässt das Glück außen vor.
accuracy_of_one = In deiner letzten Partie lag deine Genauigkeit bei { $accuracy }.
accuracy_trend =
    { $count ->
        [one] In deiner letzten Partie lag deine Genauigkeit bei { $accuracy }
       *[other] In deinen letzten { $count } Partien lag deine Genauigkeit im Schnitt bei { $accuracy }
    }, { $way ->
        [up] höher als zuvor ({ $before })
        [down] niedriger als zuvor ({ $before })
       *[level] genau wie zuvor
    }.
games_ago =
    { $count ->
        [one] 1 Partie davor
       *[other] { $count } Partien davor
    }
latest_game = Letzte Partie
practise_habit = Jetzt üben
habit = Daran kannst du arbeiten
habit_count =
    { $count ->
        [one] Das war kürzlich in einer Partie dein größter Fehler.
       *[other] In { $count } deiner letzten Partien war das dein größter Fehler.
    }
reset = Statistik zurücksetzen…
reset_about =
    { $puzzles ->
        [yes] Das löscht die Ergebnisse, die Rekorde und die Genauigkeit aller Spiele. Spielstände, Kurs, Rätsel und Kalender bleiben erhalten. Willst du eine Kopie behalten, drück zuerst „In eine Datei exportieren“.
       *[no] Das löscht die Ergebnisse und Rekorde aller Spiele. Spielstände und Kalender bleiben erhalten. Willst du eine Kopie behalten, drück zuerst „In eine Datei exportieren“.
    }
keep_statistics = Behalten
reset_now = Löschen
reset_done = Die Statistik ist zurückgesetzt.
played = Gespielt
won = Gewonnen
win_rate = Siegquote
streak = Serie
best_streak = Längste Serie
won_without_undo = Siege ohne Zurück
best_time = Bestzeit
fewest_moves = Wenigste Züge
won_with_help = Siege mit Hilfe
nothing_yet = –
no_results = Hier erscheinen deine Ergebnisse. Eine Partie zählt ab dem ersten Zug.
recent_results = Letzte Ergebnisse
recent_deals = Letzte Partien
outcome =
    { $outcome ->
        [won] Gewonnen
        [helped] Mit Hilfe gewonnen
        [lost] Nicht gewonnen
        [replay] Wiederholung
        [shared] Geteilte Partie
       *[playing] Läuft
    }
legend = { outcome }: { $count }
how_counted =
    Jede Partie zählt einmal, ab dem ersten Zug. Wiederholungen und geteilte Partien ändern weder Siegquote noch Serie. { $dollars ->
        [yes] Für Kontostand und Rekord zählen auch Partien, die du nicht gewinnst.
       *[no] Für Punkterekorde und Bestzeiten zählen nur Siege ohne Tipp.
    }
result = Dein Ergebnis, ohne deine Züge
copy_result = Ergebnis kopieren
share_with = Teilen…
result_deal = { $game }, Partie { $deal }
result_day = { $game }, Partie vom { day }
result_line =
    Gewonnen! { $deal }: { NUMBER($score, useGrouping: "true") } Punkte in { $time }, { $helped ->
        [yes] mit Hilfe
       *[no]
            { $hints ->
                [0] ohne Tipps
                [one] mit 1 Tipp
               *[other] mit { $hints } Tipps
            }
    }. Schaffst du mehr? { $link }
embed = Spiel einbetten
embed_about = Füge diese Zeile in deine eigene Seite ein. Kostenlos und ohne Tracking.
embed_line = Die Zeile zum Einfügen
copy_embed_line = Zeile kopieren
embed_example = Beispiel ansehen
deal_link = Diese Partie, von Anfang an
copy_deal_link = Link zum Anfang kopieren
game_link = Diese Partie, mit deinen Zügen
copy_game_link = Link mit Zügen kopieren
too_long_to_share = Ein Link fasst höchstens { NUMBER($limit, useGrouping: "true") } Züge, und diese Partie hat mehr.
copied = Kopiert.
copy_failed = Der Text ist markiert: Kopiere ihn von dort.
report = Bericht
copy_report = Bericht kopieren
report_text =
    Was ist passiert:


    Version: { $version } ({ $release })
    Browser: { $browser }
    Partie: { $link }
open_contact = Kopieren und Kontakt aufnehmen
feedback_contact = Füge diesen Bericht in deine Nachricht ein. Gesendet wird erst, wenn du sie abschickst.
feedback_alone = Kopiere diesen Bericht und schick ihn an die Betreiber dieser Website. Von hier wird nichts gesendet.
data_kept = Deine Partien, Statistiken und Einstellungen liegen nur in diesem Browser. Um sie in einen anderen Browser mitzunehmen, exportiere sie hier und importiere die Datei dort.
export = In eine Datei exportieren
exported = Die Datei landet gleich in deinen Downloads.
import = Datei importieren
import_adds = Ein Import ergänzt die vorhandenen Partien und Ergebnisse.
imported_nothing = Alle Partien und Ergebnisse aus dieser Datei waren schon da.
imported =
    Neu importiert: { $games ->
        [one] 1 Spielstand
       *[other] { $games } Spielstände
    } und { $results ->
        [one] 1 Ergebnis
       *[other] { $results } Ergebnisse
    }.
kept_aside =
    { $count ->
        [one] 1 gespeicherter Eintrag lässt sich nicht öffnen. Er wurde nicht gelöscht und wird mit exportiert.
       *[other] { $count } gespeicherte Einträge lassen sich nicht öffnen. Sie wurden nicht gelöscht und werden mit exportiert.
    }
bad_file = Nichts wurde geändert. { $cause }.
file_too_large = Die Datei ist größer als { $limit } MB
file_not_json = Das ist die falsche Art von Datei, oder ein Teil davon fehlt
file_not_ours = Die Datei ist kein Export dieses Spiels
file_newer = Die Datei braucht eine neuere Version dieser Website
no_room = Der Speicher dieses Browsers reicht nicht für den ganzen Inhalt der Datei
importing = Datei wird geprüft: { $percent } %
import_stopped = Der Import wurde abgebrochen. Nichts wurde geändert.
entry_unread =
    { $fault ->
        [newer] Der gespeicherte Eintrag { $key } braucht eine neuere Version dieser Website. Er wurde nicht gelöscht.
       *[damaged] Der gespeicherte Eintrag { $key } ist beschädigt. Er wurde nicht gelöscht.
    }
entry_unplayable = { $game }, Partie { $deal }, lässt sich nicht öffnen. Die Partie wurde nicht gelöscht. { $cause }.
more_aside =
    { $count ->
        [one] 1 weiterer Eintrag lässt sich nicht öffnen.
       *[other] { $count } weitere Einträge lassen sich nicht öffnen.
    }
other_settings = Die Datei enthält andere Einstellungen. Willst du sie übernehmen?
setting = { $name }: { $value }
take_settings = Übernehmen
keep_settings = Meine behalten
settings_taken = Die Einstellungen aus der Datei gelten jetzt.
settings_kept = Deine Einstellungen bleiben, wie sie waren.
waste_order =
    { $count ->
        [0] Die Ablage ist leer.
        [one] Eine Karte wurde gezogen.
       *[other] { $count } Karten, in der Reihenfolge des Ziehens. Die letzte liegt oben.
    }
stock_order = Diese Karten liegen noch im Talon. Die erste kommt als Nächstes.
counter_about = Hier steht, wo die Karten liegen, die du gesehen hast. „Oben“ heißt auf den Zielstapeln, „Tisch“ heißt offen in den Spalten.
counter_about_table = Hier steht, wo die Karten liegen, die du gesehen hast. „Tisch“ heißt offen in den Spalten.
count_rank = Rang
losing_run = Du hast schon zwei Folgen mit { PLURAL($king, case: "dat") } nach oben gelegt. Zum Sieg müssen die anderen beiden mit { PLURAL($other, case: "dat") } beginnen. Die Karten dieser Folge brauchst du auf den Zielstapeln.
keep_run = Unten lassen
send_run = Trotzdem nach oben
show_me_detail = Sieh zu, wie sich die Partie von hier aus gewinnen lässt.
take_me_back_detail = Geh zur letzten Stelle zurück, an der du noch gewinnen konntest.
review_detail = Geh deine Züge durch und sieh, auf welche es ankam.
dealt_day = Die Tagespartie vom { day }.
type_a_number = Gib eine Zahl von 1 bis { $last } ein
exported_in_frame = Wird keine Datei heruntergeladen, erlaubt diese Website es nicht. Versuch es auf der Seite des Spiels selbst.
counter_runs = „In Folgen“ heißt in den fertigen Folgen, die du nach oben gelegt hast.
more_saves = { $count } weitere zeigen
exporting = Die Datei wird vorbereitet…
resetting = Deine Ergebnisse werden gelöscht…
import_finished = Die Datei wurde importiert.
