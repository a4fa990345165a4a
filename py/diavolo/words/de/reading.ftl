too_large = Eine Aufzeichnung darf höchstens 1 MB ({ NUMBER($limit, useGrouping: "true") } Bytes) groß sein, und diese ist größer
not_json = Das ist kein JSON: Fehler in Zeile { $line }, Spalte { $column } ({ $reason })
too_deep = Dieses JSON ist für eine Aufzeichnung zu tief verschachtelt
long_number = Dieses JSON enthält eine Zahl mit Tausenden von Ziffern
