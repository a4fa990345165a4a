unpaired_foundation = Le basi per colore vanno a coppie, e queste regole ne lasciano una spaiata
