too_large = أقصى حجم للسجل 1 ميغابايت ({ NUMBER($limit, useGrouping: "true") } بايت)، وهذا السجل أكبر
not_json = هذا ليس JSON: { $reason } في السطر { $line }، العمود { $column }
too_deep = تداخل JSON هذا أعمق من أن يكون سجلًا
long_number = في JSON هذا عدد من آلاف الأرقام
