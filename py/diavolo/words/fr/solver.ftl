unpaired_foundation = Les fondations par couleur vont par paires, et ces règles en laissent une sans partenaire
