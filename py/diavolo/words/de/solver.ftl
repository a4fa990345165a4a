unpaired_foundation = Farbstapel bilden Paare, und bei diesen Regeln bleibt einer ohne Partner
