open = أدخِل أوراقك
open_detail = احصل على تلميحات لجولة بأوراق حقيقية، أو من موقع آخر.
title = أدخِل أوراقك
about = انسخ جولة من أوراق حقيقية أو من موقع آخر، واحصل على تلميحات لها. لا تُدخل إلا الأوراق التي تراها.
saved = الطاولات التي أدخلتها
which_game = أي لعبة تلعب؟
not_saved_here = تلك الطاولة محفوظة فقط على الجهاز الذي أُدخلت فيه. اضغط «مشاركة» هناك لتحصل على رابط يعمل في أي مكان
title_cards = { $game }: أدخِل الأوراق
type_or_paste = انقر رتبة الورقة ثم نوعها. أو اكتب الأوراق مثل 7H 10S، أو الصق جولة كاملة.
enter_text = أدخِل
remove = أزِل الورقة
start = ابدأ اللعب
row =
    { $kind ->
       *[t] العمود { $number }
        [f] الأساسات
        [s] السلاسل المكتملة
        [c] الخانات الحرة
        [w] الأوراق المسحوبة
        [stock] المخزون
    }
row_detail =
    { $kind ->
        [f] الورقة العليا في كل أساس
        [s] ملك كل سلسلة
        [w] كل الأوراق، بدءًا بالسفلى
        [stock] الأوراق الباقية: { $count }
       *[c] ورقة واحدة في كل خانة
    }
face_down = المقلوبة: { $count }
fewer_face_down = أنقص ورقة مقلوبة
more_face_down = زِد ورقة مقلوبة
pass = الدورة
pass_detail = في أي مرور على المخزون أنت
pass_number = الدورة { $number }
slot_card = { $place }: { $card }
slot_blank = أدخِل الورقة التي في { $place }
slot_add = أضف ورقة إلى { $place }
placed = { $card }: { $place }.
too_often = ورقة { $card } موجودة على الطاولة { n_times_obl }، وليس في هذه اللعبة منها إلا { n_cards_limit }
not_in_game = ليس في هذه اللعبة { NAME($card, article: "a") }
needs_card = ما زالت تلزم ورقة مكشوفة في { $place }
too_many_cards = أوراق الطاولة أكثر من اللازم بمقدار { n_cards_obl }
cards_missing = تنقص { n_cards }. أضف الناقص إلى الأعمدة أو الأساسات
which_turned = أي ورقة انكشفت في { $place }؟
which_drawn = أي ورقة سحبت؟
which_of_drawn = أي أوراق سحبت؟ أدخِل الورقة { $number } من { $count }، واجعل العليا آخرها.
which_dealt = أي ورقة وُزّعت على { $place }؟
given = حتى الآن
type_card = انقر رتبتها ثم نوعها. أو اكتبها، مثل 7H أو 10S.
cards_wanted =
    { $count ->
        [1] أدخِل ورقة واحدة، مثل 7H
       *[other] أدخِل { n_cards_obl } على الأكثر، مثل 7H 10S
    }
other_is_wrong = ورقة سابقة خاطئة
table_label = أوراقك
playing = هذه هي الأوراق التي أدخلتها. اضغط «تلميح» لترى خطة.
edit = تعديل
change_card = ورقة خاطئة
needs_every_card = للإجابة عن ذلك أو لعرض طريق الفوز، يحتاج الحاسوب إلى كل الأوراق، وما زال يجهل { n_cards_obl }. أما التلميح فيعمل دون ذلك.
next_move = التالي: { $move }. بقيت { n_moves } حتى الفوز.
losing_run = رفع هذه السلسلة يخسّرك الجولة، لأن الأساسات تحتاج إلى أوراقها.
send_anyway = ارفعها رغم ذلك
link_about = يفتح هذا الرابط طاولتك كما هي الآن، لأي شخص.
won = فزت!
not_counted = الطاولات التي تُدخلها لا تُحتسب في إحصاءاتك.
another = أدخِل غيرها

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
n_cards_limit =
    { $limit ->
        [zero] { $limit } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $limit } أوراق
        [many] { $limit } ورقة
       *[other] { $limit } ورقة
    }
n_cards_obl =
    { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
n_cards =
    { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
n_moves =
    { $count ->
        [zero] { $count } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }
