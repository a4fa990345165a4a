title_menu = القائمة
title_settings = الإعدادات
title_keys = اختصارات لوحة المفاتيح
title_guide = طريقة اللعب
title_games = اختر لعبة
title_new = اختر توزيعة
title_reset = تصفير الإحصاءات؟
title_share = مشاركة
title_pause = إيقاف مؤقت
title_feedback = ملاحظاتك
title_data = التصدير والاستيراد
title_losing-run = رفع هذه السلسلة يعني الخسارة
machine_made = الترجمات عن الإنجليزية آلية. إن وجدت خطأً فأرسل تصحيحه من «ملاحظاتك».
language_unreached = تعذّر تنزيل تلك اللغة. تحقق من اتصالك.
games = اختر لعبة
games_detail = نوع آخر من السوليتير
today = اليوم
today_detail = توزيعات يومية ولغز
today_detail_no_puzzle = توزيعة جديدة كل يوم
lesson = تعلّم في 3 دقائق
puzzles = الألغاز
new = اختر توزيعة
new_detail = سهلة أو صعبة أو بأوراقك
new_detail_ungraded = قابلة للفوز أو بأوراقك
statistics = الإحصاءات
settings = الإعدادات
waste = الأوراق المسحوبة
counter = عدّاد الأوراق
share = مشاركة
pause = إيقاف مؤقت
paused = الساعة متوقفة، والأوراق مخفية حتى تتابع اللعب.
end_pause = تابع اللعب
help = اطلب مساعدة
guide = طريقة اللعب
keys = اختصارات لوحة المفاتيح
data = التصدير والاستيراد
feedback = ملاحظاتك
about = حول اللعبة
exit_full_screen = إنهاء ملء الشاشة
version = الإصدار { $version }.
key = المفتاح
key_does = وظيفته
games_kept = لكل لعبة جولاتها المحفوظة وإحصاءاتها.
winnable = توزيعة قابلة للفوز
winnable_detail = لها حل معروف
random = توزيعة عشوائية
random_detail = قد لا يكون لها حل
kind_kept = من الآن فصاعدًا، يعطيك زر «جولة جديدة» نوع التوزيعة الذي تختاره هنا.
graded = اختر مستوى الصعوبة. كل هذه التوزيعات يمكن الفوز بها
ungraded = أو توزيعة بأي صعوبة
grade =
    { $grade ->
        [easy] سهلة
        [medium] متوسطة
       *[hard] صعبة
    }
deal_number = رقم التوزيعة
deal_it = وزّع
unfinished = جولات غير مكتملة
resume_deal = تابع التوزيعة { $deal }
begun = بدأت { $when }
last_played = آخر لعب { $when }
puzzle = لغز
todays_puzzle = لغز اليوم
other_dailies = التوزيعات اليومية لكل الألعاب
puzzles_about = كل لغز نهاية جولة أوراقها كلها مكشوفة. النقلة البديهية تؤدي إلى الخسارة، فابحث عن نقلة الفوز.
puzzles_solved = حللت { $count } من { $of }
by_idea = حسب الفكرة
all_puzzles = كل الألغاز
puzzle_range = { $first }–{ $last }
solved = محلول
puzzle_rating = تصنيفك { $rating }
no_puzzle_rating = جرّب لغزًا لتحصل على تصنيف
course = الدروس
stages_done =
    { $count ->
        [0] ابدأ من هنا
       *[other] المراحل المكتملة: { $count } من { $of }
    }
dailies_about =
    { $proven ->
        [yes] يلعب الجميع التوزيعات نفسها، وكلها يمكن الفوز بها.
       *[no] يلعب الجميع التوزيعات نفسها.
    } التتابع هو عدد الأيام المتتالية التي تفوز فيها بإحداها. لديك 24 ساعة من نقلتك الأولى. إن فزت بتوزيعة يوم سابق، يُحاط ذلك اليوم بحلقة في التقويم، لكن تتابعك لا يتغيّر.
day_streak =
    { $count ->
        [0] فُز بأي من توزيعات اليوم لتبدأ تتابعًا.
       *[other]
            تتابعك: { n_days }. { $won ->
                [yes] نراك غدًا!
               *[no] فُز اليوم لتحافظ عليه.
            }
    }
standing =
    { $standing ->
        [won] فوز
        [late] فوز متأخر
        [shown] فوز بعد «أرِني»
        [begun] بدأتها
       *[unplayed] لم تُلعب
    }
days_deal = توزيعة { DATE($day, style: "day") }
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }، فوز
        [late] { day }، فوز متأخر
       *[other] { day }
    }
month = { DATE($day, style: "month") }
earlier_month = الشهر السابق
later_month = الشهر التالي
all_games = كل الألعاب
game = اللعبة
percent = { $percent }%
rate_over_time = تطوّر نسبة الفوز في آخر { n_games_obl }: من { $first }% إلى { $last }%
best_score = أعلى النقاط
running_total = الرصيد الإجمالي
time_played = مدة اللعب
by_grade = النتائج حسب الصعوبة
grade_heading = التوزيعات
accuracy_about = تتراوح الدقة بين 0 و100. وهي تقيس اختياراتك، ولا دخل للحظ فيها.
accuracy_of_one = كانت دقتك { $accuracy } في جولتك الأخيرة.
accuracy_trend =
    { $count ->
        [1] كانت دقتك { $accuracy } في جولتك الأخيرة
       *[other] بلغ متوسط دقتك { $accuracy } في آخر { n_games_obl }
    }، { $way ->
        [up] صعودًا من { $before }
        [down] نزولًا من { $before }
       *[level] دون تغيّر عمّا سبق
    }.
games_ago = قبل { n_games_obl }
latest_game = آخر جولة
practise_habit = تدرّب عليها
habit = عادة تحتاج إلى تحسين
habit_count =
    { $count ->
        [1] كانت هذه العادة أكبر أخطائك في جولة واحدة مؤخرًا.
       *[other] كانت هذه العادة أكبر أخطائك في { $count } من جولاتك الأخيرة.
    }
reset = تصفير الإحصاءات…
reset_about =
    { $puzzles ->
        [yes] هذا يمحو النتائج والأرقام القياسية والدقة في كل الألعاب. تبقى جولاتك المحفوظة ودروسك وألغازك وتقويمك. لتحتفظ بنسخة، اضغط أولًا «صدّر إلى ملف».
       *[no] هذا يمحو النتائج والأرقام القياسية في كل الألعاب. تبقى جولاتك المحفوظة وتقويمك. لتحتفظ بنسخة، اضغط أولًا «صدّر إلى ملف».
    }
keep_statistics = أبقِها
reset_now = امحُها
reset_done = صُفّرت الإحصاءات.
played = الجولات
won = الانتصارات
win_rate = نسبة الفوز
streak = التتابع
best_streak = أطول تتابع
won_without_undo = فوز دون تراجع
best_time = أفضل وقت
fewest_moves = أقل عدد نقلات
won_with_help = فوز بمساعدة
nothing_yet = –
no_results = ستظهر نتائجك هنا. تُحتسب الجولة من أول نقلة فيها.
recent_results = أحدث النتائج
recent_deals = أحدث التوزيعات
outcome =
    { $outcome ->
        [won] فوز
        [helped] فوز بمساعدة
        [lost] دون فوز
        [replay] لعب مكرر
        [shared] جولة مُشارَكة
       *[playing] جارية
    }
legend = { outcome }: { $count }
how_counted =
    تُحتسب كل توزيعة مرة واحدة، من أول نقلة فيها. اللعب المكرر والجولات المُشارَكة لا تغيّر نسبة فوزك ولا تتابعك. { $dollars ->
        [yes] والجولة التي لا تفوز بها تُحتسب أيضًا في الرصيد الإجمالي وأفضل نتيجة.
       *[no] لا تُسجَّل أعلى النقاط وأفضل الأوقات إلا إذا فزت دون تلميح.
    }
result = نتيجتك، دون نقلاتك
copy_result = انسخ النتيجة
share_with = مشاركة…
result_deal = { $game }، التوزيعة { $deal }
result_day = { $game }، توزيعة { day }
result_line =
    فزت في { $deal }: نقاطي { NUMBER($score, useGrouping: "true") } في { $time }، { $helped ->
        [yes] بمساعدة الحاسوب
       *[no]
            { $hints ->
                [0] دون تلميحات
               *[other] مع { n_hints_obl }
            }
    }. هل تتفوق عليّ؟ { $link }
embed = ضمّن هذه اللعبة
embed_about = الصق هذا السطر في صفحتك. اللعبة مجانية ولا تتعقب أحدًا.
embed_line = السطر المطلوب لصقه
copy_embed_line = انسخ السطر
embed_example = شاهد مثالًا
deal_link = هذه التوزيعة، من البداية
copy_deal_link = انسخ رابط التوزيعة
game_link = هذه الجولة، مع نقلاتك
copy_game_link = انسخ رابط الجولة
too_long_to_share = أقصى عدد للنقلات في الرابط { NUMBER($limit, useGrouping: "true") }، وفي هذه الجولة أكثر من ذلك.
copied = تم النسخ.
copy_failed = النص محدَّد: انسخه من مكانه.
report = التقرير
copy_report = انسخ التقرير
report_text =
    ما الذي حدث:

    الإصدار: { $version } ({ $release })
    المتصفح: { $browser }
    الجولة: { $link }
open_contact = انسخ وتواصل معنا
feedback_contact = الصق هذا التقرير في رسالتك. لا يُرسل شيء حتى ترسله أنت.
feedback_alone = انسخ هذا التقرير وأرسله إلى مدير هذا الموقع. لا يُرسل شيء من هنا.
data_kept = جولاتك وإحصاءاتك وإعداداتك محفوظة في هذا المتصفح وحده. لتنقلها إلى متصفح آخر، صدّرها من هنا ثم استورد الملف هناك.
export = صدّر إلى ملف
exported = الملف في طريقه إلى تنزيلاتك.
import = استورد ملفًا
import_adds = الاستيراد يضيف إلى الجولات والنتائج الموجودة هنا.
imported_nothing = كل ما في الملف من جولات ونتائج موجود هنا من قبل.
imported = استُورد ما لم يكن هنا: { n_games } و{ n_results }.
kept_aside = عدد العناصر المحفوظة التي يتعذّر فتحها: { $count }. لم يُحذف منها شيء، ويشملها التصدير.
bad_file = لم يتغير شيء. { $cause }.
file_too_large = حجم الملف يتجاوز { $limit } ميغابايت
file_not_json = نوع الملف غير صحيح، أو جزء منه مفقود
file_not_ours = الملف ليس مصدَّرًا من هذه اللعبة
file_newer = يحتاج الملف إلى إصدار أحدث من هذا الموقع
no_room = لا تتسع مساحة التخزين في هذا المتصفح لكل ما في الملف
importing = جارٍ فحص الملف: { $percent }%
import_stopped = أُوقف الاستيراد. لم يتغير شيء.
entry_unread =
    { $fault ->
        [newer] العنصر المحفوظ { $key } يحتاج إلى إصدار أحدث من هذا الموقع. لم يُحذف هذا العنصر.
       *[damaged] العنصر المحفوظ { $key } تالف، لكنه لم يُحذف.
    }
entry_unplayable = يتعذّر فتح التوزيعة { $deal } من { $game }، لكنها لم تُحذف. { $cause }.
more_aside = عدد العناصر الأخرى التي يتعذّر فتحها: { $count }.
other_settings = في الملف إعدادات مختلفة. هل تريدها هنا؟
setting = { $name }: { $value }
take_settings = إعدادات الملف
keep_settings = أبقِ إعداداتي
settings_taken = صارت إعدادات الملف إعداداتك.
settings_kept = بقيت إعداداتك كما كانت.
waste_order =
    { $count ->
        [0] لا توجد أوراق مسحوبة.
        [1] سُحبت ورقة واحدة.
       *[other] { n_cards }، بترتيب السحب. الأخيرة هي العليا.
    }
stock_order = هذه الأوراق ما زالت في المخزون. أولاها هي التي ستسحبها تاليًا.
counter_about = يبيّن هذا الجدول أماكن الأوراق التي رأيتها. «مرفوعة» تعني أنها على الأساسات، و«الطاولة» تعني أنها مكشوفة في الأعمدة.
counter_about_table = يبيّن هذا الجدول أماكن الأوراق التي رأيتها. «الطاولة» تعني أنها مكشوفة في الأعمدة.
count_rank = الرتبة
losing_run = سبق أن رفعت سلسلتين على رأس كل منهما { NAME($king, article: "a") }. لتفوز، يجب أن يكون على رأس كل من السلسلتين الأخريين { NAME($other, article: "a") }. أما أوراق هذه السلسلة فتحتاج إليها الأساسات.
keep_run = أبقِها مكانها
send_run = ارفعها رغم ذلك
show_me_detail = شاهد كيف يمكن الفوز بهذه الجولة من هنا.
take_me_back_detail = ارجع إلى آخر موضع كان الفوز فيه ممكنًا.
review_detail = راجع نقلاتك واعرف أيها كان حاسمًا.
dealt_day = توزيعة يوم { day }.
type_a_number = اكتب رقمًا من 1 إلى { $last }
exported_in_frame = إن لم يُنزَّل أي ملف، فهذا الموقع لا يسمح بالتنزيل. حاول مجددًا في صفحة اللعبة نفسها.
counter_runs = «في سلاسل» تعني أنها في السلاسل المكتملة التي رفعتها.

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
n_days =
    { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
n_games =
    { $games ->
        [zero] { $games } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $games } جولات
        [many] { $games } جولة
       *[other] { $games } جولة
    }
n_games_obl =
    { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
n_hints_obl =
    { $hints ->
        [zero] { $hints } تلميح
        [one] تلميح واحد
        [two] تلميحين
        [few] { $hints } تلميحات
        [many] { $hints } تلميحًا
       *[other] { $hints } تلميح
    }
n_results =
    { $results ->
        [zero] { $results } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $results } نتائج
        [many] { $results } نتيجة
       *[other] { $results } نتيجة
    }
more_saves = اعرض المزيد ({ $count })
exporting = جارٍ تجهيز الملف…
resetting = جارٍ مسح نتائجك…
import_finished = تم استيراد الملف.
