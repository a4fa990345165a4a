mistake = { $played } الأفضل: { $better }.
praise = أحسنت الاختيار: { $found }. { TEMPTING($tempting) }
bad_luck =
    { $drawn ->
        [yes] حظ سيئ: سحبت { NAME($card, article: "a", case: "acc") }
       *[no] حظ سيئ: كشفت { NAME($card, article: "a", case: "acc") } في { $place }
    }، وكان الأنفع ظهور { NAME($wanted, article: "a") }. لم يكن بوسعك أن تعرف.

drew = سحبت من المخزون.
    .tempting = كان ذلك أفضل من السحب.
drew_past = سحبت ورقة بدلًا من لعب { $card }.
redealt = أعدت الأوراق المسحوبة إلى المخزون.
    .tempting = كان ذلك أفضل من إعادة الأوراق المسحوبة إلى المخزون.
sent_up = رفعت { $card } من { $source }.
    .tempting = كان ذلك أفضل من رفع { $card } من { $source }.
moved = نقلت { $card } من { $source }.
    .tempting = كان ذلك أفضل من نقل { $card } من { $source }.
took_back = أنزلت { $card } إلى { $target }.
sent_run =
    { $losing ->
        [yes] رفعت سلسلة ثالثة ملكها من اللون نفسه.
       *[no] رفعت السلسلة من { $source }.
    }
    .tempting = كان ذلك أفضل من رفع السلسلة من { $source }.

go =
    { $same ->
        [yes]
            { $up ->
                [yes] رفع الورقة نفسها
               *[no] وضع الورقة نفسها في { $target }
            }
       *[no]
            { $up ->
                [yes] رفع { $card } من { $source }
               *[no] نقل { $card } من { $source } إلى { $target }
            }
    }
an_other = { NAME($other, article: "a") }
turn =
    { go }، لكشف { $count ->
        [1] آخر ورقة مقلوبة في العمود
        [2] إحدى الورقتين المقلوبتين
       *[other] واحدة من { n_cards_obl } مقلوبة
    }
empty = { go }، لإفراغ عمود
play_waste = { go }، للتخلص من إحدى الأوراق الباقية
uncover = { go }، لتحرير { $other }
make_place = { go }، لتهيئة مكان لوضع { an_other }
use_place = { go } ما دام المكان متاحًا
build_up = { go }، ليمكن بعدها رفع { an_other }
up_to_keep_place = { go }، ليبقى { $place } متاحًا من أجل { rival }
up_for =
    { $follows ->
        [yes] { go }، ليمكن بعدها رفع { $other } من { $other_source }
       *[no] { go }، لتهيئة مكان لنقل { $other } من { $other_source }
    }
unbury = { go }، ثم رفع الورقة التي تتحرر، وهي { $other }
take_back_for = إنزال { $card } إلى { $target }، لنقل { $other } من { $other_source }
finish_run =
    { $back ->
        [yes] إنزال { $card } إلى { $target }، لإكمال سلسلة ورفعها
       *[no] { go }، لإكمال سلسلة ورفعها
    }
send_run =
    رفع السلسلة من { $source }، { $turns ->
        [yes] لكشف ورقة
       *[no] لإفراغ عمود
    }
rival =
    { $is_same_kind ->
        [yes]
            { GENDER($other) ->
                [m] { an_other } آخر
               *[f] { an_other } أخرى
            }
       *[no] { an_other }
    }
wait =
    { $redeal ->
        [yes] إعادة التوزيع
       *[no] السحب
    }
wait_to_keep_place = { wait }، وإبقاء { $place } متاحًا من أجل { rival }
wait_to_keep_card = { wait }، وإبقاء { $card } مكانًا لوضع { an_other }
wait_to_keep_top = { wait }، ليبقى إنزال { $card } ممكنًا من أجل { an_other }
wait_to_keep_run = { wait }، لأن الفوز يحتاج إلى سلسلتين بملكين أحمرين وسلسلتين بملكين أسودين

habit_missed_move = تفوّت أوراقًا يمكن لعبها. قبل أن تسحب، جرّب الورقة المسحوبة وكل عمود.
habit_take_back = تترك على الأساسات أوراقًا قد تفيدك. أنزِل إحداها لتهيّئ مكانًا.
habit_make_way = تفوتك النقلات التي تحتاج إلى خطوتين. انظر هل يحرّر رفعُ ورقة، أو نقلُ جزء من سلسلة، ورقةً أخرى.
habit_keep_down = تتعجّل رفع الأوراق. أبقِ الورقة في الأعمدة ما دمت ستحتاج إلى وضع ورقة قادمة عليها.
habit_keep_place = تشغل أماكن تحتاج إليها أوراق أخرى. قبل أن تشغل مكانًا، فكّر فيما ينتظره.
habit_dig_deep = تبدأ بكشف أوراق الأعمدة القصيرة. إن كان لك الخيار، فابدأ بالعمود الذي فيه أكبر عدد من الأوراق المقلوبة.
habit_third_run = ترفع ثلاث سلاسل ملوكها من اللون نفسه. الفوز يحتاج إلى ملكين أحمرين وملكين أسودين.

no_chances = لا تُعرض فرصة الفوز في { $game }: لم تثبت لأي تقدير دقة كافية.
summary = فرصة لاعب عادي: { $first }% في البداية، و{ $last }% بعد { n_moves_obl }.
lost_at = النقلة { $number } ({ $move })، { "\u2066" }−{ $points }{ "\u2069" }: { $reason }
gained_at = النقلة { $number } ({ $move })، { "\u2066" }+{ $points }{ "\u2069" }: { $reason }
no_mistakes = لم يكن في نقلاتك خطأ كبير.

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
n_moves_obl =
    { $count ->
        [zero] { $count } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }
