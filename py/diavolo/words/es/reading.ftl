too_large = Un registro puede ocupar 1 MB ({ NUMBER($limit, useGrouping: "true") } bytes) como máximo, y este ocupa más
not_json = Esto no es JSON: { $reason } en la línea { $line }, columna { $column }
too_deep = Este JSON tiene demasiados niveles para ser un registro
long_number = Este JSON contiene un número de miles de cifras
