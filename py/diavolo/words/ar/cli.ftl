standard_input = الدخل القياسي
no_record = لا يوجد سجل في { $file }
unreadable = تعذّرت قراءة { $file }: { $reason }
array_too_large = أقصى حجم للمصفوفة { $megabytes } ميغابايت، وهذه المصفوفة أكبر؛ استخدم JSON Lines بسجل واحد في كل سطر
bad_record = السجل { $number } (السطر { $line }): { $cause }
refused = رُفض السجل { $number }: { $cause }
working = جارٍ العمل على السجل { $number }: { $seconds } ث
no_games_in_export = ليس في هذا الملف المصدَّر أي جولة
deal = { $game }، التوزيعة { $number }
stock = المخزون
redeals = الإعادات
redeals_left = المتبقي { $count }
no_limit = بلا حد
no_moves = لا نقلات مسموح بها
outcome =
    { $start }: { $won ->
        [yes] فوز
       *[no] لا فوز
    } بعد { n_moves_obl }
lost = خاسرة: لا طريق إلى الفوز
undecided = غير معروف: لم يثبت فوز ولا خسارة خلال { $seconds } ث وضمن حد الذاكرة
winnable = الفوز ممكن في { n_moves_obl }:
already_won = الفوز ممكن: بل تحقق بالفعل
play_it = يفتح هذا الرابط الجولة وقد لُعبت النقلات. استخدم «تراجع» و«إعادة» للتنقل بينها:
verdict_won = فوز في { n_moves_obl }.
verdict_ended = تنتهي التلميحات بعد { n_moves_obl }، دون فوز.
past_last_deal = عدّ { n_deals_obl } بدءًا من { $first } يتجاوز الأخيرة، وهي { $last }
verdict =
    { $verdict ->
        [winnable] قابلة للفوز
        [lost] خاسرة
        [won] فوز
        [ended] دون فوز
       *[unknown] غير معروفة
    }
tally = { verdict }: { $count }
progress = التوزيعات { $done } من { $total } في { $seconds } ث: { $tallies }
survey =
    { $game }، التوزيعات من { $first } إلى { $last }، { $player ->
        [coach] باتباع التلميحات
       *[solver] بالمحلّل، { $seconds } ث لكل توزيعة
    }
interval =
    فترة الثقة 95% لنسبة { $player ->
        [coach] الفوز
       *[solver] التوزيعات القابلة للفوز، أيًّا كانت نتيجة غير المعروفة
    }: من { $low } إلى { $high }
median = الزمن الوسيط للتوزيعة: { $milliseconds } ملّي ثانية
wrote_site = كُتب الموقع في { $folder }
serving = العب على { $address } (للإيقاف Ctrl+C)

## Counted nouns. _obl follows a preposition, a noun or a verb; _acc is a masculine object.

n_deals_obl =
    { $count ->
        [zero] { $count } توزيعة
        [one] توزيعة واحدة
        [two] توزيعتين
        [few] { $count } توزيعات
        [many] { $count } توزيعة
       *[other] { $count } توزيعة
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
