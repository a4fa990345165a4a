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
language_unreached = تعذّر تحميل تلك اللغة. تحقق من اتصالك.
games = اختر لعبة
games_detail = كل لعبة تحفظ موضعك
today = اليوم
today_detail = توزيعات يومية ولغز
today_detail_no_puzzle = توزيعة جديدة كل يوم
lesson = تعلّم في 3 دقائق
puzzles = الألغاز
new = اختر توزيعة
new_detail = قابلة للفوز أو حسب الصعوبة أو غير مكتملة
new_detail_ungraded = قابلة للفوز أو بالرقم أو غير مكتملة
statistics = الإحصاءات
settings = الإعدادات
waste = المهملات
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
winnable_detail = أثبت المحلّل ذلك
graded = حسب الصعوبة، وكلها قابلة للفوز بالتأكيد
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
puzzle = لغز
todays_puzzle = لغز اليوم
other_dailies = التوزيعات اليومية لكل الألعاب
puzzles_about = نهايات قصيرة كل أوراقها مكشوفة. النقلة المغرية تخسر، وغيرها يفوز. وتزداد الألغاز صعوبة.
puzzles_solved = حللت { $count } من { $of }
by_idea = حسب الفكرة
dailies_about =
    { $proven ->
        [yes] التوزيعات نفسها للجميع، وقد ثبت أنها قابلة للفوز.
       *[no] التوزيعات نفسها للجميع.
    } لتحفظ التتابع، ابدأ إحداها في يومها وفز بها خلال 24 ساعة. إن فزت بها بعد ذلك، يُحاط يومها بحلقة في التقويم، لكن تتابعك لا يتغيّر.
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
habit = أكثر عاداتك كلفة
habit_count = كانت الأكثر كلفة في { $count } من جولاتك الأخيرة.
reset = تصفير الإحصاءات…
reset_about =
    { $puzzles ->
        [yes] هذا يمحو نهائيًا النتائج والأرقام القياسية في كل الألعاب. تبقى جولاتك المحفوظة وألغازك المحلولة وتقويمك. وإن صدّرت بياناتك الآن أمكنك استعادة كل شيء.
       *[no] هذا يمحو نهائيًا النتائج والأرقام القياسية في كل الألعاب. تبقى جولاتك المحفوظة وتقويمك. وإن صدّرت بياناتك الآن أمكنك استعادة كل شيء.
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
won_with_help = فوز بمساعدة المحلّل
nothing_yet = –
no_results = تُحتسب الجولة من أول نقلة فيها.
recent_results = أحدث النتائج
recent_deals = أحدث التوزيعات
outcome =
    { $outcome ->
        [won] فوز
        [helped] فوز بمساعدة المحلّل
        [lost] دون فوز
        [replay] لعب مكرر
        [shared] جولة مُشارَكة
       *[playing] جارية
    }
legend = { outcome }: { $count }
how_counted = تُحتسب كل توزيعة مرة واحدة، من أول نقلة فيها. اللعب المكرر والجولات المُشارَكة لا تغيّر نسبة فوزك ولا تتابعك. الأرقام القياسية للفوز الخالي من التلميحات فقط.
result = نتيجتك، دون كشف الحل
copy_result = انسخ النتيجة
share_with = مشاركة…
result_deal = { $game }، التوزيعة { $deal }
result_day = { $game }، توزيعة { day }
result_line =
    فزت في { $deal }: نقاطي { NUMBER($score, useGrouping: "true") } في { $time }، { $helped ->
        [yes] بمساعدة المحلّل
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
data_kept = جولاتك وإحصاءاتك وإعداداتك محفوظة في هذا المتصفح وحده. ويمكنك نقلها كلها إلى غيره في ملف.
export = صدّر إلى ملف
exported = الملف في طريقه إلى تنزيلاتك.
import = استورد ملفًا
import_adds = الاستيراد يضيف إلى الجولات والنتائج الموجودة هنا.
imported_nothing = كل ما في الملف من جولات ونتائج موجود هنا من قبل.
imported = استُورد ما لم يكن هنا: { n_games } و{ n_results }.
kept_aside = عناصر تتعذّر قراءتها: { $count }. تبقى كما هي، وتدخل في التصدير.
bad_file = لم يتغير شيء. { $cause }.
file_too_large = حجم الملف يتجاوز { $limit } ميغابايت
file_not_json = الملف ليس بصيغة JSON، أو هو ناقص
file_not_ours = الملف ليس مصدَّرًا من هذه اللعبة
file_newer = الملف من إصدار أحدث
no_room = لا تتسع مساحة التخزين في هذا المتصفح لكل ما في الملف
importing = جارٍ فحص الملف: { $percent }%
import_stopped = أُوقف الاستيراد. لم يتغير شيء.
entry_unread =
    { $fault ->
        [newer] العنصر { $key } من إصدار أحدث، وقد حُفظ جانبًا.
       *[damaged] العنصر { $key } تالف، وقد حُفظ جانبًا.
    }
entry_unplayable = { $game }، التوزيعة { $deal }: تتعذّر إعادة لعبها، وقد حُفظت جانبًا. { $cause }.
more_aside = عناصر أخرى حُفظت جانبًا: { $count }.
other_settings = في الملف إعدادات مختلفة. هل تريدها هنا؟
setting = { $name }: { $value }
take_settings = إعدادات الملف
keep_settings = أبقِ إعداداتي
settings_taken = صارت إعدادات الملف إعداداتك.
settings_kept = بقيت إعداداتك كما كانت.
waste_order =
    { $count ->
        [0] المهملات فارغة.
        [1] سُحبت ورقة واحدة.
       *[other] { n_cards }، بترتيب السحب. الأخيرة هي العليا.
    }
stock_order = ما بقي في هذه الدورة، بدءًا بالورقة التالية.
counter_about = أماكن الأوراق، بحسب ما رأيته. «مرفوعة» تعدّ أوراق الأساسات، و«الطاولة» الأوراق المكشوفة في الأعمدة.
counter_about_table = أماكن الأوراق، بحسب ما رأيته. «الطاولة» تعدّ الأوراق المكشوفة في الأعمدة.
count_rank = الرتبة
losing_run = سبق أن رفعت سلسلتين على رأس كل منهما { NAME($king, article: "a") }. الفوز يحتاج إلى سلسلتين كهاتين، وسلسلتين على رأس كل منهما { NAME($other, article: "a") }، فأوراق هذه السلسلة لازمة لأساسات الألوان.
keep_run = أبقِها مكانها
send_run = ارفعها رغم ذلك
show_me_detail = شاهد كيف يمكن الفوز بهذه الجولة من هنا.
take_me_back_detail = ارجع إلى آخر موضع كان الفوز فيه ممكنًا.
review_detail = راجع نقلاتك واعرف أيها كان حاسمًا.
dealt_day = توزيعة يوم { day }.
type_a_number = اكتب رقمًا من 1 إلى { $last }
exported_in_frame = إن لم يصل الملف، فالصفحة التي تضم هذه اللعبة لا تسمح بالتنزيل.
counter_runs = «في سلاسل» تعدّ أوراق خانات { LETTER(13) }→{ LETTER(1) }.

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
