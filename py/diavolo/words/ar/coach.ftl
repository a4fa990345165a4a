hint = { $action }: { $reason }.
hint_rather = { $action } بدلًا من { RATHER($other) }: { $reason }.
hint_either_or = { $action }، لا { IT($other) }: { $reason }.
hint_and_keep = { $action }، و{ KEEP($other) }: { $reason }.
after_change = { $change } { $hint }

won = تحقق الفوز: لم يبقَ ما تلعبه.
nothing_useful = لا أرى نقلة مفيدة من هنا، لكنها قد تكون موجودة.

draw = اسحب ورقة
deal_row = وزّع صفًا
redeal = أعد الأوراق المسحوبة إلى المخزون
send_up =
    { $card_is_ambiguous ->
        [yes] ارفع { $card } من { $source } إلى الأساس
       *[no] ارفع { $card } إلى الأساس
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] رفع { $card } من { $source }
           *[no] رفع { $card }
        }
    .it = في الأساس
    .keep = لا ترفع { $card } الآن
move_card =
    { $card_is_ambiguous ->
        [yes] انقل { $card } من { $source } إلى { $target }
       *[no] انقل { $card } إلى { $target }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] نقل { $card } من { $source }
           *[no] نقل { $card }
        }
put_down = ضع { $card } في { $target }
    .it = إلى { $target }
take_back = أنزِل { $card } إلى { $target }
send_run = ارفع السلسلة المكتملة من { $source }
    .rather = رفع السلسلة من { $source }

some_card =
    { $unique ->
        [yes] { $card }
       *[no] { NAME($card, article: "a") }
    }
from_waste = { some_card } من الأوراق المسحوبة
    .way = يتيح لعب { $card } من الأوراق المسحوبة
    .later = { from_stock.later }
from_stock = { some_card } من المخزون
    .way = يتيح لعب { from_stock }
    .later = { some_card } لاحقًا
from_pile = { $card } من { $place }
    .way = يحرّر { from_pile }
    .later = { from_pile }
    .card = { $card }
from_tableau = { some_card } من الأعمدة
    .way = يتيح رفع { some_card }
finished_run = سلسلة مكتملة
    .way = يتيح إكمال سلسلة
    .card = { finished_run }

to_turn = { $step }، لكشف ورقة في { $place }
    .way = يحرّر { CARD($step) } لكشف ورقة في { $place }
to_empty_pile = { $step }، لإفراغ عمود
    .way = يحرّر { $step }، فيفرغ العمود

certain_finish = لم تبقَ ورقة مخفية ولا ورقة للسحب، فالفوز مؤكد
turns =
    { $count ->
        [1] هذا يكشف آخر ورقة مقلوبة في { $place }
        [2] هذا يكشف إحدى الورقتين المقلوبتين في { $place }
       *[other] هذا يكشف واحدة من { n_cards_obl } مقلوبة في { $place }
    }
turns_deeper = { $place } يخفي { n_cards_obl }، و{ $other } يخفي { n_cards_obl_fewer } فقط
empties = هذا يُفرغ { $place }
empties_for_king = هذا يُفرغ { $place } لملك
uncovers = هذا يحرّر { $card }
joins_piles =
    { $runs ->
        [yes] هذا يضمّ عمودين، والفوز يحتاج إلى سلاسل طويلة
       *[no] هذا يضمّ عمودين في سلسلة واحدة
    }
run_counts = الفوز يحتاج إلى { n_runs_obl }، وهذه منها
clears_way_up = هذا يفتح الطريق لرفع { $card }
builds_run = هذا يقرّبك من إكمال سلسلة
last_card = لم تبقَ ورقة غيرها في المخزون والأوراق المسحوبة
clears_waste = لا فوز دون لعب كل الأوراق المسحوبة
last_pass = إنها الدورة الأخيرة، وقد لا تتكرر الفرصة

makes_way = هذا { WAY($aim) }
taking_back_makes_way = إنزال { n_cards_obl } { WAY($aim) }
sending_up_makes_way = رفع { n_cards_obl } { WAY($aim) }
next_can_follow = هذا يتيح رفع { some_card } لاحقًا
makes_place = هذا يهيّئ مكانًا لنقل { LATER($step) }
follows_up = هذا يتيح رفع { LATER($step) }
uncovers_next = هذا يحرّر { $card } للنقلة التالية
shifts_draws = بعدها ستصل بالسحب إلى { $card }

a_kind = { NAME($card_kind, article: "a") }
hidden_kind =
    { GENDER($card_kind) ->
        [m] { a_kind } مخفي
       *[f] { a_kind } مخفية
    }
needs_place =
    { $count ->
        [1] ما زلنا ننتظر { NAME($card_kind, article: "a", case: "acc") }، وقد نحتاج إلى هذا المكان
       *[other] قد تحتاج إلى هذه الورقة لتضع عليها { NAME($card_kind, article: "a", case: "acc") }
    }
kept_for_run = هناك يمكن أن تدخل الورقة في سلسلة
not_needed_up = لا ورقة تنتظر أن توضع فوق هذه الورقة في الأساس
ace = هذا يبدأ أساسًا
none_to_come = لن يأتي مزيد من { PLURAL($card_kind) } ليوضع على هذه الورقة
has_place = { PLURAL($card_kind) } لها مكان آخر في { $place }
goes_up_too = { PLURAL($card_kind) } ستُرفع أيضًا، فلن تحتاج إلى مكان
leaves_free = هذا يترك { $place } متاحًا لورقة أخرى
lower_cards_go_up = لن تحتاج إلى وضع أي ورقة على هذه الورقة
can_come_back = هذا آمن، فالإنزال ممكن عند الحاجة

takes_only_place = وفّر { $place } من أجل { hidden_kind }
takes_only_space = وفّر العمود الفارغ لملك مخفي
no_king_ready = لا ملك جاهز بعدُ لملء { $place }
space_already = لا داعي لإفراغ { $place }، لأن { $space } فارغ
covers_card_going_up =
    تلك النقلة تغطي { $card }، { GENDER($card) ->
        [m] ورفعه
       *[f] ورفعها
    } ممكن
covers_only_free = تلك النقلة تغطي ورقة سيحتاج إليها أساس، وهي { $card_kind }
none_waiting = لا حاجة بعدُ إلى مكان لوضع { a_kind }
none_follows = لن يتيح ذلك رفع { a_kind } الآن
takes_only_foundation = ستحتاج إلى ذلك الأساس أكثر من أجل { hidden_kind }
few_go_up = لا يُرفع من { PLURAL($card_kind) } إلا اثنتان، وستأتي منها { n_cards }
run_needs = تحتاج سلسلة إلى { a_kind }، ولا بديل في الأعمدة
runs_supplied = لديك ما يكفي السلاسل من { PLURAL($card_kind) }، فارفع هذه الورقة
run_takes = قد يحتاج أساس إلى { $card_kind } من تلك السلسلة

comes_round = لعب تلك الورقة لا يكشف شيئًا، وستعود في الدورة التالية
can_wait = ستبقى تلك النقلة متاحة بعد ذلك
turns_nothing = تلك النقلة لا تكشف ورقة
shown_to_lose = النقلة الأخرى تؤدي إلى الخسارة
see_stock_first = إعادة التوزيع بلا حد، فاطّلع على المخزون كله أولًا

unseen =
    { $count ->
        [2] في المخزون ورقتان لم تظهرا بعد
       *[other] في المخزون { n_cards } لم تظهر بعد
    }
nowhere_to_go =
    في أعلى الأوراق المسحوبة { $card }، ولا مكان { GENDER($card) ->
        [m] له
       *[f] لها
    }
no_move_turns = لا نقلة الآن تكشف ورقة مقلوبة
nothing_worth_playing = لا أرى بعدُ ما يستحق اللعب
reaching =
    { $draws ->
        [1] السحبة التالية تُظهر { $card }
       *[other] تصل إلى { $card } بعد { n_draws_obl }
    }
coming =
    { reaching }، ويمكن { GENDER($card) ->
        [m] لعبه
       *[f] لعبها
    }
coming_with_room =
    { reaching }، ويمكن تهيئة مكان { GENDER($card) ->
        [m] له
       *[f] لها
    }
coming_to_turn = { reaching }، وهذا يساعد على كشف ورقة في { $place }
next_pass = يمكن لعب { $card } في الدورة التالية
next_pass_with_room = يمكن تهيئة مكان لوضع { $card } في الدورة التالية
next_pass_to_turn = في الدورة التالية يساعد لعب { $card } على كشف ورقة في { $place }

to_place = { $leading_moves } لتهيئة مكان لنقل { $card }{ $gain }.
to_send_up = { $leading_moves } لتتمكن من رفع { $card }{ $gain }.
to_send_run = { $leading_moves } لإكمال سلسلة ورفعها{ $gain }.
to_free = { $leading_moves } لتحرير { $card }{ $gain }.
draw_and_send_up =
    { $leading_moves } ثم { GENDER($leading_moves) ->
        [m] ارفعه
       *[f] ارفعها
    }: { $reason }.
draw_and_place =
    { $leading_moves } ثم { GENDER($leading_moves) ->
        [m] ضعه
       *[f] ضعها
    } في { $target }: { $reason }.
draw_to_turn = { $leading_moves }: بعد ذلك تكشف ورقة في { $place } خلال { n_moves_obl }.
build_and_turn =
    { $up ->
        [yes] { $leading_moves }: هذا يتيح رفع { $card } وكشف ورقة في { $place }.
       *[no] { $leading_moves }: هذا يتيح نقل { $card } وكشف ورقة في { $place }.
    }
draw_to_make_way =
    { $leading_moves } ثم { GENDER($leading_moves) ->
        [m] العبه
       *[f] العبها
    } بعد { BY($then) }.
draw_past =
    { $redeals ->
        [0] اسحب { n_times_obl_draws }: لا أرى بعدُ ما يستحق اللعب.
       *[other] واصل السحب وأعد التوزيع: لا أرى قبل ذلك ما يستحق اللعب.
    }
finish =
    { $count ->
        [1] العب النقلة الأخيرة لتفوز.
       *[other] العب آخر { n_moves_obl }: ظهرت الأوراق كلها، والفوز مؤكد.
    }

card_or_cards =
    { $count ->
        [1] { $card }
       *[other] { n_cards_obl }
    }
# Passes on the gender of the card that a draw reaches.
card_gender =
    { GENDER($card) ->
        [m] m
       *[f] f
    }
taking_back = أنزِل { card_or_cards }
    .by = إنزال { card_or_cards }
    .and = أنزِل { n_cards_obl }
sending_up = ارفع { card_or_cards }
    .by = رفع { card_or_cards }
    .and = ارفع { n_cards_obl }
emptying = أفرِغ { $place }
    .by = إفراغ { $place }
moving_then = انقل { $card } و{ AND($then) }
    .by = نقل { $card } و{ BY($then) }
putting = ضع { $card } في { $target }
card_and_more =
    { $more ->
        [0] { $card }
        [1] { $card } وورقة أخرى
        [2] { $card } وورقتين أخريين
       *[other] { $card } و{ n_cards_obl_more } أخرى
    }
moving = انقل { card_and_more }
    .by = نقل { card_and_more }
drawing =
    { $draws ->
        [1] اسحب { $card }
       *[other] اسحب { n_times_obl_draws } لتصل إلى { $card }
    }
    .gender = { card_gender }
redealing =
    { $redeals ->
        [1] أعد الأوراق المسحوبة إلى المخزون لتصل إلى { $card }
       *[other] أعد الأوراق المسحوبة إلى المخزون مرتين لتصل إلى { $card }
    }
    .gender = { card_gender }

turning_in = ، فتنكشف ورقة في { $place }
emptying_of = ، فيفرغ { $place }
uncovering = ، وهذا يحرّر { $card } في { $place }
off_the_waste =
    { $last_pass ->
        [yes] { " " }من الأوراق المسحوبة، في هذه الدورة الأخيرة
       *[no] { " " }من الأوراق المسحوبة
    }

new_card = بعد ظهور { $card } تغيّرت نصيحتي.
second_copy = ظهرت نسخة ثانية من { KIND($card) }.
no_help = لم يأتِ من السحب سوى { $card }.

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
n_cards_obl_fewer =
    { $fewer ->
        [zero] { $fewer } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $fewer } أوراق
        [many] { $fewer } ورقة
       *[other] { $fewer } ورقة
    }
n_cards_obl_more =
    { $more ->
        [zero] { $more } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $more } أوراق
        [many] { $more } ورقة
       *[other] { $more } ورقة
    }
n_draws_obl =
    { $draws ->
        [zero] { $draws } سحبة
        [one] سحبة واحدة
        [two] سحبتين
        [few] { $draws } سحبات
        [many] { $draws } سحبة
       *[other] { $draws } سحبة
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
n_runs_obl =
    { $count ->
        [zero] { $count } سلسلة
        [one] سلسلة واحدة
        [two] سلسلتين
        [few] { $count } سلاسل
        [many] { $count } سلسلة
       *[other] { $count } سلسلة
    }
n_times_obl_draws =
    { $draws ->
        [zero] { $draws } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $draws } مرات
        [many] { $draws } مرة
       *[other] { $draws } مرة
    }
