too_large = Um registro pode ter no máximo 1 MB ({ NUMBER($limit, useGrouping: "true") } bytes), e este é maior
not_json = Isto não é JSON: { $reason } na linha { $line }, coluna { $column }
too_deep = Este JSON tem níveis demais para ser um registro
long_number = Este JSON contém um número de milhares de dígitos
