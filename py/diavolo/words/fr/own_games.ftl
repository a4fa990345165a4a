other_rules = Cette partie de { $text } a été jouée avec des règles qui ont changé depuis
saves_kept = Ce site a modifié ou retiré un jeu auquel vous avez joué. Vos parties selon les anciennes règles n’ont pas été effacées.
imported_kept = Certaines parties du fichier suivent des règles que ce site ne propose pas. Elles sont conservées, mais ne peuvent pas être ouvertes ici.
