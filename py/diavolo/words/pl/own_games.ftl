other_rules = Tę partię gry { $text } rozegrano według innych zasad niż obecne
saves_kept = Na tej stronie zmieniono lub usunięto jedną z twoich gier. Twoje partie według starych zasad nie zostały usunięte.
imported_kept = Niektóre partie z pliku rozegrano według zasad, których nie ma na tej stronie. Zostały zachowane, ale nie da się ich tu otworzyć.
