gains =
    { $count ->
        [1] { $gain }
       *[other] خلال { n_moves_obl } { AFTERWARDS($gain) }
    }
borrows = خلال { n_moves_obl } { AFTERWARDS($gain) }، وتستعيد العمود الفارغ
best_to_deal =
    { $deals ->
        [1] لا أرى ما يستحق اللعب قبل هذا الصف الأخير
       *[other] لا أرى ما يستحق اللعب قبله
    }

turns_card = هذا يكشف ورقة في { $place }
    .afterwards = تكشف ورقة في { $place }
finishes_run = هذا يُكمل سلسلة
    .afterwards = تُكمل سلسلة في { $place }
sends_run = هذا يزيل 13 ورقة
    .afterwards = ترفع سلسلة مكتملة
sends_card = هذا يبني أساسًا
    .afterwards = ترفع { $card }
gains_space = هذا يُفرغ { $place }
    .afterwards = تُفرغ { $place }
joins = هذا يكوّن سلسلة مع { $onto }
    .afterwards = تضمّ { $card } إلى سلسلة
uncovers = هذا يحرّر { $card }
    .afterwards = تحرّر { $card }
ready_to_deal =
    { $fills ->
        [yes] قبل التوزيع يلزم أن يكون في كل عمود ورقة
       *[no] هذا يهيّئ الأعمدة للصف التالي
    }
    .afterwards =
        { $fills ->
            [yes] يصبح في كل عمود ورقة، ويمكنك التوزيع
           *[no] تصبح الأعمدة جاهزة للصف التالي
        }
plays_from_waste = هذا يخلّصك من ورقة مسحوبة
    .afterwards = تلعب { $card } من الأوراق المسحوبة
frees_cell = هذا يُفرغ خانة حرة
    .afterwards = تكسب خانة حرة أخرى
ready_to_draw = هذا يهيّئ الطاولة للورقة التالية
    .afterwards = تصبح الطاولة جاهزة للورقة التالية
wins = بعدها يتأكد الفوز
    .afterwards = يتأكد الفوز
loosens = لا أرى مخرجًا بعد، لكن هذا قد يفيد
    .afterwards = يتحسن الوضع، وإن كنت لا أرى مخرجًا بعد

## Counted nouns. _obl follows a preposition, a noun or a verb; _acc is a masculine object.

n_moves_obl =
    { $count ->
        [zero] { $count } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }
