too_large = Un enregistrement est limité à 1 Mo ({ NUMBER($limit, useGrouping: "true") } octets), et celui-ci est plus gros
not_json = Ce n’est pas du JSON : { $reason }, ligne { $line }, colonne { $column }
too_deep = Ce JSON est trop imbriqué pour être un enregistrement
long_number = Ce JSON contient un nombre de plusieurs milliers de chiffres
