too_large = أقصى حجم للسجل 1 ميغابايت ({ NUMBER($limit, useGrouping: "true") } بايت)، وهذا السجل أكبر
not_json = هذا ليس JSON: { $reason } في السطر { $line }، العمود { $column }
too_deep = تداخل JSON هذا أعمق من أن يكون سجلًا
long_number = في JSON هذا عدد من آلاف الأرقام
on_line = السطر { $line }: { $cause }
unknown_form = النص { $text } ليس JSON، ولا رابط جولة، ولا طاولة مطبوعة، ولا لوحة فري سيل
not_one_game =
    { $count ->
        [0] ليس في هذا النص أي جولة
       *[other] في هذا النص أكثر من جولة؛ أدخِل جولة واحدة كل مرة
    }
not_a_row = النص { $text } ليس سطرًا من طاولة؛ اكتب المكان ثم أوراقه، مثل { "\u2066" }t3 [2C 5D] 9S{ "\u2069" }
place_twice = يوجد بالفعل سطر يخص { $place }
never_face_down = لا توضع أوراق مقلوبة في { $place }
bad_brackets = تُكتب الأوراق المقلوبة داخل زوج واحد من الأقواس المربعة، قبل الأوراق المكشوفة
no_game_row = لا يذكر النص اسم اللعبة؛ ابدأه بسطر مثل «game diavolo»
board_lines = في لوحة فري سيل سطر من الأوراق لكل عمود، أي { $wanted }، وفي هذه اللوحة { $count }؛ للعمود الفارغ اكتب نقطتين رأسيتين وحدهما
board_rows = تبدو هذه الأسطر صفوفًا من توزيعة فري سيل؛ اكتب سطرًا لكل عمود، بدءًا بورقته السفلى
bad_foundation = النص { $text } ليس أساسًا؛ اكتب النوع ثم شرطة ثم أعلى رتبة، مثل H-5
link_without_deal = لا يحدد هذا الرابط توزيعة؛ اضغط «مشاركة» في قائمة اللعبة لتحصل على رابط يحددها
damaged_table = الطاولة في هذا الرابط تالفة أو ناقصة
unknown_face_up = في { $place } ورقة مكشوفة مجهولة؛ لا تُكتب «?» إلا لورقة مقلوبة
card_total = عدد الأوراق في { $game } هو { $wanted }، وفي هذه الطاولة { $count }
turns_unknown_card = النقلة { $move } تكشف ورقة مجهولة في { $place }؛ اكتب تلك الورقة مكان علامة «?»
needs_every_card = يحتاج المحلّل إلى معرفة كل الأوراق، وما زال يجهل { n_cards_obl }

## Counted nouns. _obl follows a preposition, a noun or a verb; _acc is a masculine object.

n_cards_obl =
    { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
