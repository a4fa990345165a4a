turns = تكشف ورقة
leaves_space = تُفرغ عمودًا
sends_run = ترفع سلسلة
finishes_run = تُكمل سلسلة
finishes_pile = تُكمل أساسًا
can_follow = تتبعها { $rank }
starts_pile = تبدأ أساسًا
fills_space = تشغل عمودًا
mixes_suits = تخلط الأنواع
not_a_run = لا تكوّن سلسلة
fills_cell = تشغل خانة
frees_cell = تُفرغ خانة
moves_cards = تنقل { n_cards_obl }
builds_to = تصل إلى { $rank }
run_of = سلسلة من { $count }
index = { LETTER($rank) }
at_place = { $place } ({ $effect })
whichever = أينما وُضعت: { $effect }.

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
