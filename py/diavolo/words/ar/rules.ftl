no_such_place = لا تضم هذه اللعبة { $place }
empty_source = لا ورقة في { $place }
stock_empty = المخزون فارغ
stock_not_empty = يجب أن ينفد المخزون قبل إعادة التوزيع
waste_empty = لم تبقَ أوراق لإعادة توزيعها
no_redeals = المخزون فارغ، ولم تبقَ لك دورات
never_redeals = لا إعادة للتوزيع في هذه اللعبة
space_before_deal = قبل توزيع صف يلزم أن يكون في كل عمود ورقة، و{ $place } فارغ
same_pile = الأوراق في هذا المكان بالفعل
to_stock = لا يمكن وضع أوراق في { $place }
from_stock = يجب سحب أوراق المخزون أولًا
face_down = تنكشف الورقة المقلوبة حين يُزاح ما فوقها
only_top = لا تتحرك من { $place } إلا الورقة العليا
out_of_order = لا تتحرك الأوراق معًا إلا إذا كانت متتالية نزولًا بألوان متناوبة
not_one_suit = هذه الورقة مغطاة. لا تتحرك الأوراق معًا إلا إذا كانت متتالية نزولًا ومن نوع واحد
not_descending = لا تتحرك الأوراق معًا إلا إذا كانت متتالية نزولًا
one_at_a_time = تُرفع الأوراق إلى الأساس واحدة واحدة
only_king = لا يوضع في العمود الفارغ إلا ملك
on_ace = لا توضع أي ورقة على الآس في الأعمدة
king_needs_space = لا يوضع الملك على ورقة أخرى، بل يحتاج إلى عمود فارغ
misfit = لا يمكن وضع { KIND($card, article: "a") } على { KIND($onto, article: "a") }، بل على { NAME($needs, article: "a") }
misfit_plain = لا يمكن وضع { $card } على { $onto }، بل على { NAME($needs, article: "a") }
too_few_cells = يلزم مزيد من الخانات الحرة أو الأعمدة الفارغة لنقل { n_cards_obl }. لا يمكن الآن نقل أكثر من { n_cards_obl_limit } إلى هناك
too_few_spaces = يلزم مزيد من الأعمدة الفارغة لنقل { n_cards_obl }. لا يمكن الآن نقل أكثر من { n_cards_obl_limit } إلى هناك
cell_holds_one = لا تتسع الخانة الحرة إلا لورقة واحدة
between_cells = لا تُنقل الأوراق من خانة حرة إلى أخرى
foundation_to_cell = لا يمكن نقل ورقة من أساس إلى خانة حرة
misfit_up = لا يمكن وضع { NAME($card, article: "a") } على { NAME($onto, article: "a") }؛ هذا الأساس يحتاج إلى { NAME($needs, article: "a") }
only_ace = لا يبدأ الأساس إلا بآس
pair_taken = في هذا الزوج أساس { COLOUR($card) } بالفعل. كل زوج يقبل آسًا أحمر وآخر أسود
foundation_complete = هذا الأساس مكتمل
between_foundations = لا تُنقل الأوراق من أساس إلى آخر
no_take_back = في هذه اللعبة لا تعود الورقة من الأساس
run_stays = لا يمكن إعادة السلسلة المكتملة إلى الأعمدة
only_run = لا توضع هنا إلا سلسلة مكتملة، من الملك إلى الآس بألوان متناوبة
only_suit_run = لا توضع هنا إلا سلسلة مكتملة، من الملك إلى الآس بنوع واحد
only_whole_run = لا توضع هنا إلا سلسلة مكتملة، من الملك إلى الآس
sequence_taken = في هذه الخانة سلسلة مكتملة بالفعل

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
n_cards_obl_limit =
    { $limit ->
        [zero] { $limit } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $limit } أوراق
        [many] { $limit } ورقة
       *[other] { $limit } ورقة
    }
