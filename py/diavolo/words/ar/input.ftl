quoted = «{ $text }»
as_given = { $text }
huge_number = عدد بهذه الضخامة
bad_card = { $text } ليست ورقة؛ اكتب رتبة ونوعًا، مثل 7H أو TS
bad_move = { $text } ليست نقلة؛ اكتب d أو r أو مكانين مثل w-t3
unknown_game = لا توجد لعبة باسم { $text }؛ الألعاب هي { $games }
bad_deal = { $text } ليس رقم توزيعة؛ الأرقام من 1 إلى { $last }
not_object =
    يجب أن يكون { $what ->
       *[record] السجل
        [pile] العمود
        [position] الوضع
    } كائن JSON، لا { $text }
not_list = يجب أن يكون «{ $key }» قائمة، لا { $text }
missing = ليس في الوضع «{ $key }»
no_start = يحتاج السجل إلى رقم في «deal» أو وضع في «position»
two_games = يذكر السجل لعبة، ويذكر وضعه لعبة أخرى
two_starts = يذكر السجل التوزيعة { $deal }، ووضعه ليس بدايتها؛ اكتفِ بأحدهما
too_many_moves = أقصى عدد للنقلات في السجل { NUMBER($limit, useGrouping: "true") }، وفي هذا السجل { NUMBER($count, useGrouping: "true") }
no_such_move = ليس في الجولة نقلة رقمها { $number }
move_failed = النقلة { $number }: { $cause }
move_illegal = النقلة { $number } ({ $move }) غير مسموح بها: { $cause }

pile_count = عدد أكوام «{ $key }» في { $game } هو { $wanted }، وفي هذا الوضع { $count }
wrong_pack = الرزمة غير صحيحة: { $faults }؛ في { $game } ترد كل ورقة { n_times_obl }
wrong_suits = الرزمة غير صحيحة: { $faults }؛ ليس في { $game } إلا { $suits }، وترد كل ورقة { n_times_obl }
card_count =
    { $count ->
        [0] { $card } ناقصة
       *[other] { $card } موجودة { n_times_obl }
    }
more_faults = أخطاء أخرى في العدّ ({ $count })
unturned = في أعلى { $place } ورقة مقلوبة
disordered = ترتيب { $place } مختل: لا توضع { $card } على { $top }
bad_foundation = ترتيب { $place } مختل عند { $card }: { $cause }
bad_sequence = يجب أن يكون { $place } فارغًا أو يضم سلسلة كاملة أولها الملك
no_waste = لا أوراق مسحوبة في { $game }
no_stock = لا مخزون في { $game }
full_cell = في { $place } أكثر من ورقة واحدة
all_face_up = في { $place } ورقة مقلوبة، وكل الأوراق في { $game } تُوزَّع مكشوفة
bad_redeals =
    يجب أن تكون قيمة «redeals_left» { $limit ->
        [null] هي null
        [0] صفرًا
       *[other] من 0 إلى { $limit }
    } في { $game }، لا { $text }

unknown_language = لا توجد لغة باسم «{ $text }»؛ اللغات هي { $languages }

## Counted nouns. _obl follows a preposition, a noun or a verb; _acc is a masculine object.

n_times_obl =
    { $count ->
        [zero] { $count } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    }
