deal = التوزيعة { $deal }
moves = { n_moves }
todays_deal = توزيعة اليوم
score = النقاط { NUMBER($score, useGrouping: "true") }
score_to_beat = النقاط { NUMBER($score, useGrouping: "true") } من { NUMBER($beat, useGrouping: "true") }
points = { NUMBER($score, useGrouping: "true") }
dollars =
    { $is_loss ->
        [yes] { "\u2066" }−${ NUMBER($amount, useGrouping: "true") }{ "\u2069" }
       *[no] { "\u2066" }${ NUMBER($amount, useGrouping: "true") }{ "\u2069" }
    }
dollars_to_beat = { $dollars } (الهدف { $beat })
running_total = الرصيد { $dollars }
dollars_line = حققت { $dollars } في { $deal }. هل تستطيع التفوق عليّ؟ { $link }
beaten_in_play = { $outcome }!
against_dollars =
    { $way ->
        [beaten] تجاوزت نتيجة { $beat }
        [tied] عادلت نتيجة { $beat }
       *[short] نتيجتك أقل من { $beat } بفارق { $by }
    }
today =
    { $unplayed ->
        [yes] اليوم: لم تلعب بعد
       *[no] اليوم
    }
seated = { $game }، التوزيعة { $deal }.
mark_ace = { LETTER(1) }
mark_king = { LETTER(13) }
mark_run = { LETTER(13) }→{ LETTER(1) }
mark_redeal = تدوير
mark_spent = فارغ
empty =
    { GENDER($place) ->
       *[m] فارغ
        [f] فارغة
    }
top = { $place }: { $card }.
no_top = { $place }: { empty }.
pile_empty = { $place }، { empty }
pile_hidden = { $place }، المقلوبة { $down }، المكشوفة { $up }
pile_open = { $place }، المكشوفة { $up }
pile_stacked = { $place }، { n_cards_up }
pile_mixed =
    { $count ->
        [1] { $pile }، لا تتحرك إلا الورقة العليا
       *[other] { $pile }، تتحرك معًا أعلى { n_cards_obl }
    }
has_run = { $pile }، وفيه سلسلة مكتملة جاهزة للرفع
takes_run = { pile_empty }، يقبل سلسلة مكتملة من الملك إلى الآس
takes_ace = { pile_empty }، يقبل { NAME($ace, article: "a", case: "acc") }
takes_any_ace = { pile_empty }، يقبل أي آس
stock = المخزون، { $state }
stock_draw = اسحب من المخزون، { $state }
stock_deal = وزّع صفًا من المخزون، { $state }
stock_redeal = أعد توزيع المخزون، { $state }
stock_spent = المخزون فارغ، ولم تبقَ دورات
cards_left =
    { $count ->
        [0] لم تبقَ أوراق
       *[other] بقيت { n_cards }
    }
passes_left = بقيت { n_passes }
last_pass = الدورة الأخيرة
only_pass = دورة واحدة
cards_and_passes = { cards_left }، { $passes }
rows_left =
    { $count ->
        [1] الصف الأخير
       *[other] بقي { n_rows }
    }
run =
    { $count ->
        [1] { $card } مع ورقة أخرى
        [2] { $card } مع ورقتين أخريين
       *[other] { $card } مع { n_cards_obl } أخرى
    }
finished_run = سلسلة { $card } المكتملة
onto = { $place } فوق { $card }
move = نقل { $cards } من { $source } إلى { $target }
move_in_full = نقل { $card } من { $source } إلى { $target }
to_draw = السحب من المخزون
to_deal = توزيع صف
to_redeal = إعادة التوزيع
turned = تم { $move }. كشفت { $card }.
uncovered = تم { $move }. في الأعلى الآن { $card }.
emptied = تم { $move }. { $place } الآن { empty }.
drew = سحبت { $cards }. { $stock }.
dealt_row = وزّعت من اليسار إلى اليمين: { $cards }. { $stock }.
redealt = أُعيد التوزيع: { $stock }.
more_moves = وبعدها { n_moves }.
did_undo = تراجعت عن: { $step }.
did_redo = أعدت: { $step }.
did_redo_move = إعادة: { $told }
step_back = الرجوع إلى النقلة { $number }
step_restart = العودة إلى البداية
nothing_to_undo = لا شيء للتراجع عنه
nothing_to_redo = لا شيء لإعادته
nothing_to_restart = أنت في بداية التوزيعة
undo_that = تراجع عنها
holding = التقطت { $cards }. يمكن النقل إلى { $places }.
choices = يمكن النقل إلى { $places }.
let_go = تم الإرجاع.
refused = { $why }.
either_or = يمكن نقل هذه الورقة إلى أساس أو إلى عمود. انقر مكانًا مضاءً.
hint_move =
    { $count ->
        [1] النقلة: { $moves }.
       *[other] النقلات: { $moves }.
    }
draws = السحب { n_times_obl }
pause_to_redeal = كانت تلك آخر ورقة. انتظر لحظة، ثم اضغط ثانية لإعادة الأوراق المسحوبة إلى المخزون.
pause_to_deal = صف واحد كل مرة. لتوزيع صف آخر، انتظر لحظة ثم اضغط ثانية.
none_chosen = اختر ورقة أولًا. على لوحة المفاتيح، اضغط W للورقة المسحوبة، أو اضغط رقم عمود
no_pile_chosen = اختر ورقة أولًا. على لوحة المفاتيح، اضغط رقم عمود
on_the_felt = ضع الورقة على عمود أو أساس. يمكن نقل { $card } إلى { $place }
space_takes = يمكن وضع أي ورقة أو سلسلة في العمود الفارغ
cell_takes = تقبل الخانة الحرة ورقة واحدة أيًا كانت
waste_takes = لا يوضع هنا إلا ما يُسحب من المخزون
foundation_takes = لا يقبل هذا الأساس في بدايته إلا { NAME($ace, article: "a", case: "acc") }
card_has_moved = تلك الورقة نُقلت للتو
not_up = لا أساس يقبل { NAME($card, article: "a", case: "acc") } الآن
nowhere = لا مكان لنقل { $card }. لا توضع هذه الورقة إلا على { NAME($needs, article: "a") }
nowhere_no_cell = الخانات الحرة ممتلئة، ولا يمكن وضع { $card } إلا على { NAME($needs, article: "a") }
ace_nowhere = لا أساس متاح لرفع { $card }. وفي الأعمدة لا يوضع الآس إلا على { NAME($needs, article: "a") }
king_nowhere = هذا الملك يحتاج إلى عمود فارغ
king_settled = لهذا الملك عموده بالفعل
finish = أكمل الجولة
finish_not_certain = لم يتأكد الفوز بعد: ما زالت هناك أوراق لتكشفها أو تجد لها مكانًا
won = فزت!
won_text = العفريت يرفع لك قبعته.
won_spoken = فزت في { n_moves_obl }!
shared = فوز بجولة مُشارَكة
shared_text = بدأت هذه الجولة بنقلات من رابط، لذا لا يدخل هذا الفوز في نسبة فوزك.
shared_spoken = انتهت هذه الجولة المُشارَكة بالفوز، في { n_moves_obl }.
with_help = بمساعدة
won_today = فزت بتوزيعة اليوم.
hints = { n_hints }
without_undo = دون تراجع
without_hints = دون تلميحات
first_win = فوزك الأول
best_score = رقم قياسي في النقاط
best_time = رقم قياسي في الوقت
best_moves = أقل عدد نقلات حتى الآن
wins_in_a_row = فزت { n_times_obl } على التوالي
days_in_a_row =
    { $count ->
        [1] أول أيام التتابع
       *[other] { n_days } على التوالي
    }
graded =
    { $grade ->
        [easy] توزيعة سهلة
        [medium] توزيعة متوسطة
       *[hard] توزيعة صعبة
    }
against =
    { $way ->
        [beaten] تجاوزت نتيجة { NUMBER($beat, useGrouping: "true") }
        [tied] عادلت نتيجة { NUMBER($beat, useGrouping: "true") }
       *[short] نقاطك أقل من { NUMBER($beat, useGrouping: "true") } بفارق { NUMBER($by, useGrouping: "true") }
    }
deal_again = التوزيعة التالية
choose = يمكنك نقل السلسلة كلها أو هذه الورقة وحدها. انقر مكانًا مضاءً.
just_now = الآن
minutes_ago = قبل { n_minutes_obl }
hours_ago = قبل { n_hours_obl }
days_ago = قبل { n_days_obl }

## Counted nouns. _obl follows a preposition, a noun or a verb; _acc is a masculine object.

n_cards =
    { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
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
n_cards_up =
    { $up ->
        [zero] { $up } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $up } أوراق
        [many] { $up } ورقة
       *[other] { $up } ورقة
    }
n_days =
    { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
n_days_obl =
    { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
n_hints =
    { $count ->
        [zero] { $count } تلميح
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
n_hours_obl =
    { $count ->
        [zero] { $count } ساعة
        [one] ساعة واحدة
        [two] ساعتين
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
n_minutes_obl =
    { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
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
n_moves_obl =
    { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
n_passes =
    { $count ->
        [zero] { $count } دورة
        [one] دورة واحدة
        [two] دورتان
        [few] { $count } دورات
        [many] { $count } دورة
       *[other] { $count } دورة
    }
n_rows =
    { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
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
shared_label = جولة مُشارَكة
play_again = العب من جديد
play_from_start = العب من البداية
won_replay = سبق أن فزت بهذه التوزيعة، لذا يُسجَّل هذا الفوز على أنه لعب مكرر.
first_win_stands = سبق أن فزت بهذه الجولة، وهذه نتيجة فوزك الأول.
won_shown = استخدمت «أرِني» في هذه التوزيعة، لذا لا يُحتسب هذا الفوز في تتابعك.
won_late = جاء هذا الفوز متأخرًا عن التتابع. تُحتسب التوزيعة إذا بدأتها في يومها وفزت خلال 24 ساعة.
won_in_time = يُحتسب هذا الفوز لليوم الذي بدأت فيه التوزيعة.
early_refused = تعذّر تنفيذ نقلة قمت بها أثناء تحميل اللعبة. { $reason }
early_dropped = لم يُنفَّذ ما فعلته أثناء تحميل اللعبة، لأن جولتك المحفوظة أو إعداداتك تغيّرت. يُرجى التحقق من الأوراق.
tip_start_no_stock = جُرّ ورقة، أو انقرها لتنتقل إلى أفضل مكان لها. كل الأوراق على الطاولة من البداية.
tip_open_space = يمكن وضع أي ورقة في العمود الفارغ، لذا يستحق أن تحافظ عليه.
tip_cells = كل خانة حرة تحفظ ورقة واحدة حتى تحتاج إليها. أبقِ الخانات فارغة ما استطعت.
tip_carry_single = تُنقل الأوراق واحدة واحدة. لا تُنقل السلسلة دفعة واحدة إلا إذا كانت لديك أعمدة فارغة كافية.
tip_carry_any = يمكن نقل أي ورقة مكشوفة، وتنتقل معها كل الأوراق التي فوقها، مرتبة كانت أم لا.
tip_dollars = كل ورقة تكلّفك دولارًا وهميًا، وتكسبك 5 دولارات حين تصل إلى أساس.
tip_only_pass = تمرّ على المخزون مرة واحدة فقط. الورقة التي تتخطاها قد تضيع نهائيًا.
