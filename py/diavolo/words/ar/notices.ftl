no_storage = التخزين غير ممكن هنا، فستضيع هذه الجولة بإغلاق الصفحة.
disk_full = التخزين ممتلئ أو معطّل، فلا تُحفظ نقلاتك. يمكنك متابعة اللعب.
unsaved = لم تُحفظ
saved_again = عاد التخزين إلى العمل، وحُفظت كل نقلاتك.
seven_days = يحذف هذا المتصفح المحفوظات بعد أسبوع من الغياب. صدّرها، أو أضف اللعبة إلى الشاشة الرئيسية أو شريط Dock.
frame_forgets = داخل موقع آخر، ينسى هذا المتصفح جولاتك عند إغلاقه.
own_tab = العب في تبويب مستقل
empty_app = يبدأ هذا التطبيق دون محفوظات متصفحك. صدّرها من هناك، ثم استوردها هنا.
import = استيراد
two_ways = لُعبت هذه الجولة بطريقة مختلفة في تبويب آخر. حُفظت الطريقتان.
show_both = اعرض الجولات
reading_results = تجري قراءة نتائجك…
bad_save =
    { $fault ->
        [newer] إحدى المحفوظات من إصدار أحدث. تُركت جانبًا كما هي.
       *[damaged] إحدى المحفوظات تالفة. تُركت جانبًا كما هي.
    }
save_gone = لم يعد فتح تلك الجولة ممكنًا
offline = اللعبة جاهزة للعب دون اتصال.
update = هناك إصدار جديد، يبدأ في زيارتك القادمة.
bad_link = في هذا الرابط خلل. { $cause }.
link_in_part =
    { $count ->
        [1] لم يمكن لعب سوى النقلة الأولى من الرابط.
       *[other] لم يمكن لعب سوى أول { n_moves_obl } من الرابط.
    } { $cause }.
link_cut_short = ينقطع الرابط في منتصف نقلة
link_shared = جولة مُشارَكة: تُحتسب بمعزل عن جولاتك.
link_punctuated = نقلات الرابط كلها هنا، دون العلامة التي تلتها.
link_played_on = تابعت اللعب بعد هذا الرابط، فإليك جولتك.
back_to_link = عُد إلى نقلة الرابط
moves_need_deal = فيه نقلات بلا رقم توزيعة
bad_look = { $text } ليست قيمة صالحة للخيار { $name }؛ القيم هي { $choices }
message_too_long = أقصى عدد للأحرف في الرسالة { NUMBER($limit, useGrouping: "true") }
message_not_json = يجب أن تكون الرسالة كائنًا بسيطًا تقبله صيغة JSON
unknown_command = { $text } ليس أمرًا؛ الأوامر هي new-game وtheme وshare
displaced = جولتك في التوزيعة { $deal } محفوظة.
kept = جولتك السابقة محفوظة.
resume = تابعها
restarted = عدت إلى بداية هذه التوزيعة.
dealt_random = توزيعة عشوائية.
dealt_graded =
    { $grade ->
        [easy] توزيعة سهلة، ثبت أنها قابلة للفوز.
        [medium] توزيعة متوسطة، ثبت أنها قابلة للفوز.
       *[hard] توزيعة صعبة، ثبت أنها قابلة للفوز.
    }
dealt_winnable = ثبت أن هذه التوزيعة قابلة للفوز.
seeking_deal = جارٍ البحث عن توزيعة قابلة للفوز…
no_winnable_deal = انتهى الوقت ولم يجد المحلّل توزيعة يثبت فيها الفوز. حاول مجددًا، أو خذ توزيعة عشوائية.
planning = جارٍ البحث عن خطة…
play_hint = نفّذ
play_plan = نفّذ الكل
one_move = نقلة واحدة
better_move =
    { $count ->
        [1] النقلة الأفضل التي عُرضت عليك: { $move }.
       *[other] الطريق الأفضل الذي عُرض عليك: { n_moves }، والأخيرة { $move }.
    }
keeps_win =
    { $count ->
        [1] ما يُبقي الفوز ممكنًا هو { $move }.
       *[other] يبقى الفوز ممكنًا بلعب { n_moves_obl }، والأخيرة { $move }.
    }
up_to_the_turn =
    { $count ->
        [1] تصل إلى حيث انقلبت جولتك بعد { $move }.
       *[other] تصل إلى حيث انقلبت جولتك بعد { n_moves_obl }، والأخيرة { $move }.
    }
help_costs = هذه المساعدة تنظر إلى الأوراق المخفية، فيُحتسب الفوز فوزًا بمساعدة ولا يدخل في نسبة فوزك.
ask_anyway = اسأل رغم ذلك
help_anyway = استخدمها رغم ذلك
thinking = أفكّر… أي نقلة تلغي السؤال.
already_won = فزت بهذه الجولة.
well_played = أحسنت اللعب.
verdict =
    { $verdict ->
        [winnable] نعم، مع رؤية كل الأوراق ما زال الفوز ممكنًا.
        [lost] لا. كل الطرق من هنا خاسرة.
       *[unknown] لا أدري: لم أجد فوزًا ولا دليلًا على استحالته.
    }
light =
    { $verdict ->
        [winnable] الفوز ممكن
        [lost] خاسرة
        [unknown] لا أدري
       *[busy] أفكّر
    }
dead_end = طريق مسدود: لم يعد الفوز ممكنًا.
show_me = أرِني
showing = طريق إلى الفوز: بقيت { n_moves }.
pause = إيقاف
play_on = تشغيل
step = خطوة
faster = أسرع
slower = أبطأ
skip = تخطَّ
back_in_own_game = عدت إلى جولتك.
take_me_back = أرجِعني
looking_back = جارٍ البحث عن آخر وضع يمكن الفوز منه…
taken_back = رجعت { n_moves_obl }، إلى آخر وضع يُعرف أن الفوز منه ممكن.
never_winnable = لم يكن الفوز بهذه التوزيعة ممكنًا، كيفما لُعبت.
none_known = لا أعرف في هذه الجولة وضعًا يمكن الفوز منه.
review = مراجعة
timeline = النقلة
earlier = النقلة السابقة
later = النقلة التالية
try_again = حاول من هنا
next_stop = التالي
playing_from = تتابع اللعب من النقلة { $number }.
better_kept = كان هناك أفضل من النقلة { $number }.
try_it = جرّب
reviewing = جارٍ تحديد أين انقلبت الجولة…
review_at = بعد النقلة { $number }
review_chance = بعد النقلة { $number }: { $percent }% للاعب عادي
review_graph = هذه فرصة الفوز، بحسب الأوراق التي ظهرت حتى حينه.
review_verdict =
    { $verdict ->
        [winnable] بأفضل لعب، ما زال الفوز ممكنًا.
        [lost] من هنا ثبتت الخسارة.
       *[unknown] لم يحسم المحلّل هذا الوضع.
    }
review_never_slipped = بقي الفوز ممكنًا طوال الجولة.
review_mistake =
    { $rank ->
        [1] أكبر خطأ
        [2] ثاني أكبر خطأ
       *[other] ثالث أكبر خطأ
    }: النقلة { $number }، { "\u2066" }−{ $points }%{ "\u2069" }
review_luck = ليس خطأك: النقلة { $number }، { "\u2066" }−{ $points }%{ "\u2069" }
review_best = أفضل قراراتك: النقلة { $number }
review_fatal = نقطة التحول: النقلة { $number }
review_early_deal = النقلة { $number }: وزّعت وقد بقي ما تفعله
review_losing_move = ضاعت الجولة بسبب { $played }.
welcome = مثل كلوندايك، لكن…
    .text =
        للفوز، ارفع نصف الأوراق حسب اللون.
        واجعل الباقي أربع سلاسل، من الملك إلى الآس.
        وأنت تقرر مكان كل ورقة.
tip_start = جُرّ ورقة، أو انقرها لتذهب إلى أفضل مكان لها. انقر المخزون لتسحب المزيد.
tip_run = السلسلة المتوهجة مكتملة. انقرها لترفعها إلى خانة { LETTER(13) }→{ LETTER(1) }.
tip_either_or = يمكن رفع الورقة الآن، أو إبقاؤها لسلسلة. نصف الأوراق يجب أن يبقى في الأعمدة.
tip_pairs = الأساسات أزواج: أحمر وأسود. ويصلح أي من نوعَي اللون.
tip_last_pass = هذه الدورة الأخيرة: ما تتركه في المهملات قد يبقى مدفونًا.
tip_space = لا يملأ العمود الفارغ إلا ملك، وحده أو على رأس سلسلة.
tip_any_space = أي ورقة أو سلسلة تملأ العمود الفارغ. قبل التوزيع يلزم أن يكون في كل عمود ورقة.
tip_mixed = توضع الورقة على أي نوع، لكن لا تتحرك معًا إلا سلسلة من نوع واحد. الأوراق المظللة تنتظر.
displaced_same = جولتك أنت في هذه التوزيعة محفوظة.
other_game = لديك جولة جارية في { $game }.
your_turn = دورك: تابع من هنا إن شئت.
return = عُد إلى حيث كنت
in_turn = { $first } { $second }
bad_figure = { $text } ليس رقمًا للتحدي، فالمطلوب عدد صحيح من ستة أرقام على الأكثر
bad_share = { $text } ليس عنوانًا للمشاركة، فالعنوان يبدأ بالبادئة { "\u2066https://\u2069" } أو { "\u2066http://\u2069" }، ويخلو من المسافات، ولا يزيد عدد أحرفه على { $limit }
to_beat =
    { $timed ->
        [yes] النقاط المطلوب تجاوزها { NUMBER($score, useGrouping: "true") }، وقد تحققت في { $time }.
       *[no] النقاط المطلوب تجاوزها { NUMBER($score, useGrouping: "true") }.
    }
not_on_this_site = هذا جزء من لعبة { $game }، وهي ليست في هذا الموقع
to_my_game = إلى جولتي
try_a_puzzle = جرّب لغزًا
next_puzzle = اللغز التالي
puzzle = اللغز { $number }
todays_puzzle = لغز اليوم
puzzle_title = اللغز { $number }: { $theme }
find_the_win = جِد طريق الفوز
puzzle_task = كل الأوراق مكشوفة، والنقلة المغرية تخسر.
puzzle_stock = في المخزون، بالترتيب: { $cards }.
puzzle_on = أحسنت: ما زال الفوز ممكنًا. تابع.
puzzle_fails = نقلة خاسرة
puzzle_solved = حللته!
try_again_here = حاول مجددًا
not_fetched = تعذّر تحميل هذا الجزء من اللعبة. تحقق من اتصالك وحاول مجددًا.

## Counted nouns. _obl follows a preposition, a noun or a verb; _acc is a masculine object.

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
    { $count ->
        [zero] { $count } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }
won_before =
    { $scored ->
        [yes] سبق أن فزت بهذه التوزيعة، وكانت نقاطك { NUMBER($score, useGrouping: "true") }.
       *[no] سبق أن فزت بهذه التوزيعة.
    } أي فوز جديد يُسجَّل على أنه لعب مكرر.
downloading = جارٍ تحميل هذا الجزء من اللعبة… يمكنك متابعة اللعب.
event_dropped = حدث خطأ ولم يُنفَّذ آخر إجراء لك. جولتك كما كانت قبله.
moved = انتقل هذا الموقع إلى عنوان جديد. لتنقل جولاتك، صدّرها إلى ملف ثم استورده في العنوان الجديد.
to_new_site = افتح العنوان الجديد
moved_here = هذا هو العنوان الجديد للموقع. لتستعيد جولاتك، استورد الملف الذي صدّرته من العنوان القديم.
