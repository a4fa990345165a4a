too_large = Una registrazione può occupare al massimo 1 MB ({ NUMBER($limit, useGrouping: "true") } byte), e questa è più grande
not_json = Non è JSON: { $reason } alla riga { $line }, colonna { $column }
too_deep = Questo JSON ha troppi livelli per essere una registrazione
long_number = Questo JSON contiene un numero di migliaia di cifre
