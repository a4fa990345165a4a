learn = تعلّم
learn_detail = دروس وألغاز
next_step = الخطوة التالية: { $step }
stages_done = الدروس: أنجزت { $count } من { $of }
stage =
    { $done ->
        [yes] المرحلة { $number }، مكتملة
       *[no] المرحلة { $number }
    }
lesson = القواعد
lesson_detail = درس مدته 3 دقائق
own_mistakes = أخطاؤك
mistakes_due = أخطاء تنتظر التصحيح: { $count }
more_drills = تمارين أخرى
all_solved = نهايات تحلّها
practice = مزيد من التدريب
drills = التمارين
puzzles_detail = نهايات تحلّها
solved = أنجزت { $count } من { $of }
drills_about = كل تمرين اختيار واحد من وسط جولة. والأوراق التي تراها تدلّك على النقلة الأفضل.
mistakes_waiting =
    { $count ->
        [0] تعود إليك أخطاء جولاتك تمارينَ في الأيام التالية، حتى تصححها.
        [1] سيظل خطأ واحد من جولاتك يعود إليك حتى تصححه.
        [2] سيظل خطآن من جولاتك يعودان إليك حتى تصححهما.
       *[other] ستظل أخطاء من جولاتك، عددها { $count }، تعود إليك حتى تصححها.
    }
keep_down = أجّل الرفع
    .rule = أبقِ الورقة في الأعمدة ما دامت المكان الوحيد لورقة قادمة. لا ترفعها إلا إذا أتاح ذلك نقلة.
take_back = أنزِل ورقة
    .rule = قبل أن تسحب، انظر إلى الأساسات. أنزِل ورقة إن أتاح ذلك نقل الورقة المسحوبة أو عمود كامل.
dig_deep = ابدأ بالأعمق
    .rule = إن كان لك الخيار، فانقل من العمود الذي فيه أكبر عدد من الأوراق المقلوبة. واجعل الورقة المسحوبة آخر ما تلعب.
third_run = عُدّ الملوك
    .rule = ارفع سلسلتين بملكين أحمرين وسلسلتين بملكين أسودين، ولا ترفع ثالثة أبدًا. وقبل الدورة الأخيرة، لا تعطِ آخر عمود فارغ لملك مسحوب سلاسلُ لونه أكثر.
plan_pass = خطّط لآخر دورة
    .rule = في الدورة الأخيرة، اقرأ أول { n_cards_obl } في المخزون. واختر النقلة التي تتيح لك لعب أكبر عدد من الأوراق.
missed_move = لا تفوّت شيئًا
    .rule = قبل أن تسحب، جرّب الورقة المسحوبة وكل عمود.
make_way = أفسح الطريق
    .rule = قبل أن تسحب، انظر هل يحرّر رفعُ ورقة، أو نقلُ جزء من سلسلة، ورقةً أخرى.
keep_place = احفظ المكان
    .rule = قبل أن تشغل مكانًا، انظر أي ورقة أخرى تنتظره.
example = مثال
drill_of = التمرين { $number } من { $count }
whole_deal = توزيعة كاملة
show_how = أرِني كيف
guided =
    النقلة المغرية: { $tempting }.
    الأفضل: { $reason }
your_turn = دورك
next_drill = التمرين التالي
next = تابع
play_deal = العب توزيعة
skip_deal = تخطَّ التوزيعة
skip_deal_detail = التوزيعة الكاملة في آخر «{ $stage }»
about_deal = جرّب عادتك الجديدة في هذه التوزيعة. { $rule }
stage_won = بهذا تكتمل هذه المرحلة من الدروس.
next_stage = المرحلة التالية
drill = التمرين { $number }
task = ابحث عن أفضل نقلة. قد تكون سحب ورقة.
task_last_pass = هذه هي الدورة الأخيرة. ابحث عن أفضل نقلة.
coming_cards = الأوراق التالية في المخزون هي { $cards }.
go_on = أحسنت. والآن العب النقلة التي مهّدت لها.
right = هذا صحيح!
found = { FOUND($reason) }
worth = يفوز اللاعب العادي عندئذ في { $best }% بدل { $tempting }%.
press = اضغط «{ $button }» للمتابعة.
tempting = هذه نقلة مغرية، لكنها تخفض فرصة اللاعب العادي من { $best }% إلى { $tempting }%
wrong = هناك نقلة أفضل. حاول مجددًا
idle = هذه النقلة مسموح بها، لكن أمامك هنا اختيار أهم
own_label = جولتك
own_title = التوزيعة { $deal }، النقلة { $number }
same_again = هذا ما لعبته حينها. هناك نقلة أفضل
mended = لن يعود إليك هذا التمرين.
comes_back = سيعود إليك هذا التمرين في يوم آخر.
better_play = { $better }.
    .found = أصبت في اختيارك: { $better }.
plain_reason = أفضل نقلة: { $move }.
third_run_stays = رُفعت سلسلتان على رأس كل منهما { NAME($king, article: "a") }، فالأساسات تحتاج إلى أوراق { $source }.
    .found = { third_run_stays }
run_may_go =
    ارفع السلسلة من { $source }: { $count ->
        [0] لم تُرفع أي سلسلة
       *[other] لم تُرفع إلا سلسلة واحدة
    } على رأسها { NAME($king, article: "a") }.
    .found = أصبت برفعها، فالفوز يحتاج إلى سلسلتين على رأس كل منهما { NAME($king, article: "a") }.
space_for_other_king = السلاسل التي على رأسها { NAME($king, article: "a") } أكثر، فاحفظ آخر عمود فارغ من أجل { NAME($other, article: "a") }.
    .found = السلاسل التي على رأسها { NAME($king, article: "a") } أكثر، فأصبت إذ لم تعطها آخر عمود فارغ.
place_for_coming_card =
    ستسحب { NAME($card, article: "a", case: "acc") } { $count ->
        [1] في السحبة التالية
       *[other] بعد { n_draws_obl }
    }، للمرة الأخيرة. { $has_place ->
        [yes] احفظ لهذه الورقة مكانًا.
       *[no] هيّئ لهذه الورقة مكانًا الآن.
    }
    .found = ستسحب { NAME($card, article: "a", case: "acc") } للمرة الأخيرة، ولهذه الورقة مكان جاهز.
bad_drill = لا يوجد تمرين رقمه { $text }: الأرقام من 1 إلى { $last }
bad_stage = ليس في الدروس مرحلة رقمها { $text }
heading = التمرين { $number }: { $theme }
ways = الأفضل: { $best }. المغري: { $tempting }.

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
n_draws_obl =
    { $count ->
        [zero] { $count } سحبة
        [one] سحبة واحدة
        [two] سحبتين
        [few] { $count } سحبات
        [many] { $count } سحبة
       *[other] { $count } سحبة
    }
