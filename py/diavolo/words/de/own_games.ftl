other_rules = Diese Partie { $text } wurde nach anderen Regeln gespielt, als jetzt gelten
saves_kept = Diese Website hat ein Spiel geändert oder entfernt, das du gespielt hast. Deine Partien nach den alten Regeln wurden nicht gelöscht.
imported_kept = Einige Partien in der Datei wurden nach Regeln gespielt, die es auf dieser Website nicht gibt. Sie bleiben erhalten, lassen sich hier aber nicht öffnen.
