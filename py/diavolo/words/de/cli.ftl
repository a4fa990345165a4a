standard_input = Standardeingabe
no_record = Keine Aufzeichnung gefunden ({ $file })
unreadable =
    Lesen fehlgeschlagen ({ $file }): { $code ->
        [ENOENT] Die Datei gibt es nicht
        [EISDIR] Das ist ein Ordner
        [EACCES] Keine Berechtigung
       *[other] { $reason }
    }
array_too_large = Ein Array darf höchstens { $megabytes } MB groß sein, und dieses ist größer; JSON Lines mit einer Aufzeichnung pro Zeile hat keine solche Grenze
bad_record = Aufzeichnung { $number } (Zeile { $line }): { $cause }
refused = Aufzeichnung { $number } wurde abgelehnt: { $cause }
working = Aufzeichnung { $number } wird bearbeitet: { $seconds } s
no_games_in_export = Dieser Export enthält keine Partie

deal = { $game }, Partie { $number }
stock = Talon
redeals = Wenden
redeals_left = noch { $count }-mal
no_limit = unbegrenzt
no_moves = Keine erlaubten Züge
in_moves =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }
outcome =
    { $start }: { $won ->
        [yes] gewonnen
       *[no] nicht gewonnen
    } nach { in_moves }

lost = Verloren: Keine Zugfolge gewinnt
undecided = Unbekannt: In { $seconds } s und mit dem erlaubten Speicher ließ sich weder Sieg noch Niederlage beweisen
winnable = Lösbar in { in_moves }:
already_won = Lösbar: Die Partie ist schon gewonnen
play_it = Dieser Link öffnet die Partie mit der gespielten Lösung. Geh sie mit „Zurück“ und „Vor“ durch:

verdict_won = Gewonnen in { in_moves }.
verdict_ended = Die Tipps enden nach { in_moves }, ohne Sieg.

past_last_deal = { $count } Partien ab { $first } reichen über die letzte hinaus, Nummer { $last }
verdict =
    { $verdict ->
        [winnable] lösbar
        [lost] verloren
        [won] gewonnen
        [ended] nicht gewonnen
       *[unknown] unbekannt
    }
tally = { $count } { verdict }
progress = { $done }/{ $total } Partien in { $seconds } s: { $tallies }
survey =
    { $game }, Partien { $first } bis { $last }, { $player ->
        [coach] nach den Tipps gespielt
       *[solver] Solver, { $seconds } s je Partie
    }
interval =
    95-%-Intervall für den Anteil { $player ->
        [coach] gewonnener Partien
       *[solver] lösbarer Partien, wie auch immer die unbekannten ausgehen
    }: { $low } bis { $high }
median = Median der Zeit je Partie: { $milliseconds } ms

wrote_site = Website nach { $folder } geschrieben
serving = Spiele unter { $address } (Strg+C beendet)
