too_large = 記録が上限の1 MB（{ NUMBER($limit, useGrouping: "true") }バイト）を超えています
not_json = JSONではありません：{ $line }行{ $column }桁目で { $reason }
too_deep = このJSONは入れ子が深すぎて、記録として読めません
long_number = このJSONには数千桁の数値が含まれています
