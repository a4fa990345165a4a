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
accuracy = الدقة: { $accuracy } من 100
cost_most =
    أكثر ما أضرّ بك: { $habit ->
        [take_back] عدم إنزال الأوراق
        [make_way] تفويت النقلات التي تحتاج إلى خطوتين
        [keep_down] التعجّل في رفع الأوراق
        [keep_place] شغل أماكن تحتاج إليها أوراق أخرى
        [dig_deep] البدء بكشف الأعمدة القصيرة
        [third_run] رفع سلسلة ثالثة ملكها من اللون نفسه
       *[missed_move] تفويت أوراق يمكن لعبها
    }.
early_deals = وزّعت صفًا قبل أوانه { n_times_obl }.
unfinished = الجولة غير المكتملة تنال درجة أقل.
won = فزت في { n_moves_obl }.
lost_by_move = ضاعت الجولة بسبب النقلة { $number }.
winnable_until = بعد النقلة { $number } كان الفوز ممكنًا. ولا يُعرف هل أضاعته النقلة { $next }.
still_winnable = ما زال الفوز بالجولة ممكنًا.
conclusion = نهاية المراجعة
watch = شاهد
practise = تدرّب
done = تم
retry = حاول ثانية
find_better = كانت نقلتك: { $played }. ابحث عن نقلة أفضل والعبها.
find_better_than_stock =
    { $did ->
        [redeal] أعدت الأوراق المسحوبة إلى المخزون.
        [deal] وزّعت صفًا.
       *[draw] سحبت من المخزون.
    } ابحث عن نقلة أفضل والعبها.
show_answer = أظهر الحل
checking = جارٍ فحص نقلتك…
same_move = هذه هي النقلة التي لعبتها في الجولة. جرّب غيرها.
not_best = هناك نقلة أفضل من هذه. حاول مجددًا.
loses_too = هذه النقلة خاسرة أيضًا. جرّب غيرها.
cannot_tell = لا أعرف هل تؤدي هذه النقلة إلى الفوز. جرّب غيرها.
go_on = وماذا تلعب بعد ذلك؟
found = أحسنت!
already_lost = لكن الجولة كانت قد ضاعت من قبل.
lost_unseen = ضاعت الجولة بالفعل، وإن كانت الأوراق التي ظهرت لا تبيّن ذلك.
repeated_title = النقلة { $number }: هفوة تكررت { n_times_obl }
percent = { $percent }%
legend_chance = فرصة الفوز
legend_winnable = الفوز ممكن
legend_lost = خاسرة
legend_mistake = خطأ
legend_turning_point = نقلة الخسارة
legend_luck = حظ سيئ
legend_best = أفضل نقلة
legend_early_deal = توزيع مبكر
past_label = جولة سابقة: التوزيعة { $deal }
past_opened = جولة سابقة من { $game }، التوزيعة { $deal }.
past_costs = تطّلع المراجعة على الأوراق المخفية في تلك التوزيعة. فإن فزت بها لاحقًا، لم يدخل الفوز في نسبة فوزك.
past_costs_open = تبحث المراجعة عن حل تلك التوزيعة. فإن فزت بها لاحقًا، لم يدخل الفوز في نسبة فوزك.
past_is_fixed = هذه جولة سابقة، فلا يمكن تغيير نقلاتها.
past_missing = نقلات تلك الجولة غير محفوظة على هذا الجهاز.

no_chances = لا تُعرض فرصة الفوز في { $game }: لم تثبت لأي تقدير دقة كافية.
summary = فرصة لاعب عادي: { $first }% في البداية، و{ $last }% بعد { n_moves_obl }.
lost_at = النقلة { $number } ({ $move })، { "\u2066" }−{ $points }{ "\u2069" }: { $reason }
gained_at = النقلة { $number } ({ $move })، { "\u2066" }+{ $points }{ "\u2069" }: { $reason }
repeated_at = النقلة { $number } ({ $move }) ومثيلاتها، وعددها جميعًا { $count }، { "\u2066" }−{ $points }{ "\u2069" }: { $reason }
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
n_times_obl =
    { $count ->
        [zero] { $count } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    }
