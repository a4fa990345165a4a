too_large = Zapis może mieć najwyżej 1 MB ({ NUMBER($limit, useGrouping: "true") } bajtów), a ten jest większy
not_json = To nie jest JSON: błąd w wierszu { $line }, w kolumnie { $column } ({ $reason })
too_deep = Ten JSON jest zagnieżdżony zbyt głęboko jak na zapis partii
long_number = Ten JSON zawiera liczbę o tysiącach cyfr
