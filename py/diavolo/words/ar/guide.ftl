title = طريقة لعب { $game }
solitaire = سوليتير
goal_foundations = انقل الأوراق كلها، وعددها { $cards }، إلى { n_foundations_obl }. يُبنى كل أساس { $colour_or_suit } من الآس إلى الملك.
goal_sequences = رتّب الأوراق كلها، وعددها { $cards }، في { n_runs_obl }. تمتد كل سلسلة من الملك نزولًا إلى الآس { $order }.
goal_both = أخلِ الطاولة من الأوراق كلها، وعددها { $cards }. تصعد منها { n_cards_climbing } من الآس إلى الملك على الأساسات، كل أساس { $colour_or_suit }. والبقية، وعددها { $others }، تُرتّب في { n_runs_obl } من الملك نزولًا إلى الآس { $order }.
builds_alternate = في الأعمدة، توضع الورقة على ورقة أعلى منها برتبة ومن اللون الآخر.
builds_suit = في الأعمدة، توضع الورقة على ورقة أعلى منها برتبة ومن النوع نفسه.
builds_any = في الأعمدة، توضع الورقة على أي ورقة أعلى منها برتبة.
start_builds_alternate = بألوان متناوبة.
start_builds_suit = بالنوع نفسه.
start_builds_any = حسب الرتبة.
kings_only_yes = لا يوضع في العمود الفارغ إلا ملك.
kings_only_no = يمكن وضع أي ورقة في العمود الفارغ.
runs_alternate = الأوراق المتتالية نزولًا بألوان متناوبة تكوّن سلسلة.
runs_suit = الأوراق المتتالية نزولًا من نوع واحد تكوّن سلسلة.
runs_any = الأوراق المتتالية نزولًا تكوّن سلسلة، أيًا كانت أنواعها.
in_runs_alternate = بألوان متناوبة
in_runs_suit = بنوع واحد
in_runs_any = بأي أنواع
carries_run = يمكنك نقل السلسلة كلها أو نقل طرفها فقط.
carries_any = يمكن نقل أي ورقة مكشوفة، مهما كان عمقها. وتنتقل معها كل الأوراق التي فوقها، مرتبة كانت أم لا.
carries_single =
    تُنقل الأوراق واحدة واحدة، لكن يمكنك نقل سلسلة دفعة واحدة إن اتسع المجال لنقلها ورقة ورقة. { $cells ->
        [0] عمود فارغ آخر يتيح لك نقل ورقتين، وكل عمود فارغ إضافي يضاعف العدد.
       *[other] عُدّ خاناتك الحرة الفارغة وزِد واحدًا: هذا عدد الأوراق التي يمكن نقلها. وكل عمود فارغ آخر يضاعف العدد.
    }
by_colour_yes = يبدأ أساس اللون بآس ويصعد بلونه، من أي النوعين. وهذه الأساسات أزواج، في كل زوج أساس أحمر وآخر أسود.
by_colour_no = أي آس يبدأ أساسًا فارغًا، ثم يصعد الأساس بنوع ذلك الآس.
in_by_colour_yes = بلون واحد
in_by_colour_no = بنوع واحد
take_back_yes = يمكن إنزال الورقة العليا من الأساس إلى الأعمدة.
take_back_no = الورقة التي تُرفع لا تعود أبدًا.
runs_leave_yes = تُرفع السلسلة تلقائيًا، وفي الإعدادات خيار يبقيها حتى ترفعها بنفسك.
runs_leave_no = تبقى السلسلة مكانها حتى تنقلها.
deals_rows_yes = { stock_cards }، تكفي لتوزيع { n_rows_obl_deals }. كل ضغطة توزّع ورقة مكشوفة على كل عمود، من اليسار إلى اليمين. لا إعادة للتوزيع.
deals_rows_no = { stock_draws } { stock_passes }
deals_to_spaces_yes = يمكنك التوزيع متى شئت، وتنال الأعمدة الفارغة ورقة أيضًا.
deals_to_spaces_no = لا يوزّع المخزون ما دام هناك عمود فارغ، فاملأ كل الأعمدة أولًا.
score_klondike = تكسب 10 نقاط عن كل ورقة ترفعها.
score_diavolo = تكسب 10 نقاط عن كل ورقة ترفعها. والنقل من عمود إلى عمود يكلّف نقطة، إلا إذا كشف ورقة.
score_spider = تبدأ ومعك 500 نقطة، وتدفع نقطة عن كل نقلة أو توزيع، وتكسب 100 عن كل سلسلة مكتملة تُرفع.
score_vegas = الدولارات وهمية فقط. تدفع { n_dollars_acc_cards } ثمنًا للتوزيعة، وتسترد 5 دولارات عن كل ورقة ترفعها.
shuffle_standard = رقم التوزيعة يعطي دائمًا الأوراق نفسها، فيستطيع صديقك أن يلعب التوزيعة نفسها.
shuffle_microsoft = تُخلط الأوراق كما في «فري سيل» من مايكروسوفت. وعلى طاولة فري سيل، تعطي أرقام التوزيعات التي يعرفها لاعبوها الأوراق نفسها هنا.

start_down = رتّب تنازليًا
start_carries_any = انقل أي ورقة مكشوفة،
    .text = مع كل الأوراق التي فوقها، مرتبة كانت أم لا.
start_carries_single = انقل ورقة واحدة كل مرة،
    .text = أو سلسلة إن اتسع المجال لنقلها ورقة ورقة.
start_unbroken = حافظ على سلاسلك
    .text = ما استطعت: لا تتحرك الأوراق معًا إلا إذا تتالت { $order }.
start_cells = ضع ورقة مؤقتًا
    .text = في خانة حرة لتصل إلى الأوراق التي تحتها.
start_leaves = أكمل سلسلة
    .text = من الملك إلى الآس، فتغادر الطاولة.
start_filled_rows = وزّع صفًا
    .text = من المخزون حين تتعثر. يلزم أولًا أن يكون في كل عمود ورقة.
start_pairs = ابنِ تصاعديًا
    .text = من الآسات، حسب اللون. في كل زوج من خانات A أساس أحمر وآخر أسود.
start_suits = ابنِ تصاعديًا
    .text = من الآسات، حسب النوع، في خانات A.
start_runs = ارفع السلسلة
    .text = إلى خانة { LETTER(13) }→{ LETTER(1) } حين تمتد من الملك إلى الآس.
start_rows = وزّع صفًا
    .text = من المخزون حين تتعثر.
start_draw = اسحب
    .text =
        { $passes ->
            [endless] من المخزون { at_a_time }، والدورات بلا حد.
            [1] من المخزون { at_a_time }. لديك دورة واحدة فقط.
           *[other] من المخزون { at_a_time }. لديك { n_passes }.
        }
at_a_time = { n_cards_obl_draw } كل مرة
start_choice = لا تتعجّل رفع الأوراق.
    .text =
        { $take_back ->
            [yes] أبقِ الورقة في الأعمدة إن كنت ستضع عليها ورقة أخرى. ويمكنك أيضًا إنزالها بعد رفعها.
           *[no] أبقِ الورقة في الأعمدة إن كنت ستضع عليها ورقة أخرى. لا يمكنك إنزالها بعد رفعها.
        }

table = الطاولة
table_label = توزيعة جديدة: { n_piles }، وفي الأعلى الأساسات الفارغة، وعددها { $foundations }.
cells = الخانات الحرة
    .text =
        { $cells ->
            [1] خانة واحدة تتسع لورقة واحدة.
           *[other] { n_cells }، تتسع كل خانة لورقة واحدة.
        }
colours = أساسات الألوان
    .text = { n_pairs }، والبناء تصاعدي من الآسات.
suits = الأساسات
    .text = { n_foundations }، والبناء تصاعدي من الآس.
sequences = أساسات السلاسل
    .text = خانة لكل سلسلة مكتملة.
waste = الأوراق المسحوبة
    .text = ما سحبته من المخزون. لا يمكن لعب إلا الورقة العليا.
tableau = الأعمدة
piles = { n_piles }، وهنا يجري اللعب.
face_down_some = تنكشف الورقة المقلوبة حالما تزيح ما فوقها.
face_down_none = كل أوراق الأعمدة مكشوفة.
stock = المخزون
stock_cards = { n_cards }
stock_draws =
    { $draw ->
        [1] { stock_cards }، تُسحب واحدة واحدة.
       *[other] { stock_cards }، تُسحب منها { n_cards_draw } كل مرة، أو أقل في النهاية.
    }
stock_passes =
    { $passes ->
        [endless] حين ينفد المخزون، اضغطه لتعود إليه الأوراق المسحوبة دون خلط، وكرّر ذلك كما تشاء.
        [1] تمرّ على المخزون مرة واحدة فقط.
       *[other] حين ينفد المخزون، اضغطه لتعود إليه الأوراق المسحوبة دون خلط. لديك { n_passes } إجمالًا.
    }

building = الترتيب التنازلي
carrying = نقل عدة أوراق
breaking = السلاسل المنقطعة
    .text = يجوز أن تضع ورقة حيث لا تُكمل سلسلة، وكثيرًا ما تضطر إلى ذلك. لكن الأوراق لا تتحرك معًا حينئذ: تُظلَّل التي تحتها، وتنتظر حتى تزيحها عنها.
using_cells = الخانات الحرة
    .text = تحفظ الخانة الحرة ورقة واحدة أيًا كانت، حتى تنقلها إلى عمود أو أساس. أفرغ خاناتك في أقرب فرصة، فهي مجالك للعمل.
spaces = الأعمدة الفارغة
    .text = الأعمدة الفارغة تتيح لك مجالًا للعمل: ضع فيها أوراقًا ريثما ترتّب عمودًا، ثم حاول إفراغها من جديد.
dealing = توزيع صف
rows_land = تقع الأوراق الجديدة على سلاسلك، ناسبتها أم لا، فرتّب أولًا.
drawing = سحب { n_cards_obl_draw } كل مرة
draw_top = ترى كل الأوراق التي تسحبها، لكن عليك لعب العليا لتصل إلى التي تليها.
draw_shifts = كل ورقة تأخذها من الأوراق المسحوبة تزيح ما بعدها، فتظهر في الأعلى أوراق مختلفة في الدورة التالية.
climbing = البناء التصاعدي
sending = السلاسل المكتملة
finished_run = حين تمتد سلسلة من الملك إلى الآس { $order }، تُرفع أوراقها الثلاث عشرة إلى أساس سلاسل، ولا تعود أبدًا.
choice = أساس أم سلسلة؟
choice_colours = في اللعبة { n_cards } من الستة الحمراء، ومثل ذلك من كل رتبة ولون. يجب أن تنتهي منها { n_cards_up } في الأساسات، وتنتهي { n_cards_in_runs } في السلاسل. أنت تقرر مكان كل ورقة، وهذا الاختيار هو جوهر اللعبة.
choice_suits = في اللعبة { n_cards } من كل رتبة. يجب أن تنتهي منها { n_cards_up } في الأساسات، وتنتهي { n_cards_in_runs } في السلاسل، ففكّر قبل أن ترفع ورقة.
trap =
    { $runs ->
        [2] فخ السلسلة الثالثة
       *[other] فخ السلسلة الزائدة
    }
    .text =
        للفوز تلزم { $runs ->
            [1] سلسلة بملك أحمر وسلسلة بملك أسود
            [2] سلسلتان بملكين أحمرين وسلسلتان بملكين أسودين
           *[other] { n_runs } بملوك حمر ومثلها بملوك سود
        }. رفع سلسلة زائدة من أحد اللونين مسموح، لكنه يأخذ أوراقًا تحتاج إليها الأساسات، فتخسر الجولة. تحذّرك اللعبة قبل ذلك.
scoring = النقاط
points_turned = كشف ورقة مقلوبة يكسبك 5 نقاط.
points_waste = نقل الورقة المسحوبة إلى عمود يكسبك 5 نقاط.
points_back_klondike = إنزال ورقة يكلّف 15 نقطة.
points_back_diavolo = إنزال ورقة يكلّف 10 نقاط.
points_redeal_klondike =
    { $draw ->
        [1] كل إعادة توزيع تكلّف 100 نقطة.
       *[other] إعادة التوزيع مجانية في أول مرتين، ثم تكلّف 20 نقطة كل مرة.
    }
points_redeal_diavolo = كل إعادة توزيع تكلّف 50 نقطة.
deal_numbers = أرقام التوزيعات

verdict =
    { $verdict ->
       *[yes] نعم.
        [no] لا.
        [beware] احذر.
    }
slot =
    { $kind ->
       *[t] { LETTER(13) }
        [f] { LETTER(1) }
        [s] { LETTER(13) }→{ LETTER(1) }
    }
picture_builds_alternate = سبعة حمراء توضع على ثمانية سوداء.
picture_builds_suit = السبعة توضع على ثمانية من نوعها.
picture_builds_any = السبعة توضع على الثمانية.
picture_not_alternate = يجب أن يتناوب اللونان.
picture_not_suit = يجب أن يكون النوع واحدًا.
picture_run = تُنقل السلسلة دفعة واحدة.
picture_space = لا يوضع في العمود الفارغ إلا ملك.
picture_buried = الولد مدفون تحت الأربعة.
picture_carried = الولد يأخذ معه الأربعة والتسعة.
picture_by_cell = خانة فارغة واحدة تتيح نقل ورقتين.
picture_by_space = عمود فارغ واحد يتيح نقل ورقتين.
picture_no_room = ثلاث أوراق تحتاج إلى مجال أوسع.
picture_off_run = الثمانية تقبل أي سبعة.
picture_broken_run = هاتان الورقتان ليستا سلسلة.
picture_cell = الخانة الفارغة تقبل أي ورقة.
picture_full_cell = لا تتسع الخانة إلا لورقة واحدة.
picture_fan = لعب الخمسة يحرّر الولد.
picture_colour = يجوز وضع الديناري على الكوبة.
picture_other_colour = الأساس الأحمر يبقى أحمر.
picture_pair = آس أسود يكمل الزوج.
picture_pair_taken = لهذا الزوج أساسه الأحمر.
picture_ace = الآس يبدأ الأساس.
picture_suit = الورقة التالية من النوع نفسه.
picture_other_suit = الأساس يلتزم نوعه.
picture_finished = من الملك إلى الآس، تُنقل كاملة.
picture_wrong_rank = يجب أن تكون الورقة أدنى برتبة واحدة.
picture_any_space = لا يُشترط أن يكون ملكًا.
picture_either = أترفعها على الخمسة، أم تضعها على السبعة لتحمل خمسة أخرى؟
picture_too_many =
    { $count ->
        [1] سبق رفع ملك أحمر.
        [2] سبق رفع ملكين أحمرين.
       *[other] سبق رفع { $count } من الملوك الحمر.
    }

move_label = نقل { $moving } إلى { $target }
either_label = نقل { $moving } إلى { $target } أو إلى { $other }
run_label = سلسلة من { $first } إلى { $last }
fan_label = { $card } من أعلى الأوراق المسحوبة
card_label =
    { $kind ->
       *[t] { $card } في أحد الأعمدة
        [f] { $card } في أحد الأساسات
        [c] { $card } في خانة حرة
    }
empty_label =
    { $kind ->
       *[t] عمود فارغ
        [f] أساس فارغ
        [s] أساس سلاسل
        [c] خانة حرة فارغة
    }
beside_label = { $target }، بجانب { $cards }

controls = التحكم
drag = الجرّ
    .text = جُرّ ورقة أو سلسلة إلى مكان مضاء.
tap = النقر أو اللمس
    .text = ينقل الورقة إلى أفضل مكان لها. وإن كان هناك اختيار حقيقي أضاءت الأماكن: اختر أحدها.
tap_suit = النقر أو اللمس
    .text = ينقل الورقة أو السلسلة إلى نوعها، وإلا فإلى نوع آخر، وإلا فإلى عمود فارغ.
double_click = النقر المزدوج أو الأيمن
    .text = يرفع الورقة.
crowded = عمود مزدحم
    .text = اضغط مطولًا لتفرده.
hint = تلميح
    .text = يريك نقلة جيدة، معتمدًا على الأوراق التي رأيتها فقط.
ask = هل ما زال الفوز ممكنًا؟
    .text = هذه المساعدة تطّلع على الأوراق المخفية، فيُحتسب الفوز بعدها فوزًا بمساعدة.
ask_open = هل ما زال الفوز ممكنًا؟
    .text = هذه المساعدة تبحث في النقلات القادمة نيابة عنك، فيُحتسب الفوز بعدها فوزًا بمساعدة.
keyboard = لوحة المفاتيح
    .text = لكل نقلة مفتاح. اضغط { $key } لعرض القائمة.
help_key = ?

strategy = الاستراتيجية
odds = فرص الفوز
relatives = بقية العائلة

## Counted nouns. _obl follows a preposition, a noun or a verb; _acc is a masculine object.

n_cards =
    { $cards ->
        [zero] { $cards } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
        [many] { $cards } ورقة
       *[other] { $cards } ورقة
    }
n_cards_draw =
    { $draw ->
        [zero] { $draw } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $draw } أوراق
        [many] { $draw } ورقة
       *[other] { $draw } ورقة
    }
n_cards_obl_draw =
    { $draw ->
        [zero] { $draw } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $draw } أوراق
        [many] { $draw } ورقة
       *[other] { $draw } ورقة
    }
n_foundations =
    { $foundations ->
        [zero] { $foundations } أساس
        [one] أساس واحد
        [two] أساسان
        [few] { $foundations } أساسات
        [many] { $foundations } أساسًا
       *[other] { $foundations } أساس
    }
n_foundations_obl =
    { $foundations ->
        [zero] { $foundations } أساس
        [one] أساس واحد
        [two] أساسين
        [few] { $foundations } أساسات
        [many] { $foundations } أساسًا
       *[other] { $foundations } أساس
    }
n_passes =
    { $passes ->
        [zero] { $passes } دورة
        [one] دورة واحدة
        [two] دورتان
        [few] { $passes } دورات
        [many] { $passes } دورة
       *[other] { $passes } دورة
    }
n_piles =
    { $piles ->
        [zero] { $piles } عمود
        [one] عمود واحد
        [two] عمودان
        [few] { $piles } أعمدة
        [many] { $piles } عمودًا
       *[other] { $piles } عمود
    }
n_rows_obl_deals =
    { $deals ->
        [zero] { $deals } صف
        [one] صف واحد
        [two] صفين
        [few] { $deals } صفوف
        [many] { $deals } صفًا
       *[other] { $deals } صف
    }
n_runs_obl =
    { $runs ->
        [zero] { $runs } سلسلة
        [one] سلسلة واحدة
        [two] سلسلتين
        [few] { $runs } سلاسل
        [many] { $runs } سلسلة
       *[other] { $runs } سلسلة
    }
n_cards_climbing =
    { $climbing ->
        [zero] { $climbing } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $climbing } أوراق
        [many] { $climbing } ورقة
       *[other] { $climbing } ورقة
    }
n_dollars_acc_cards =
    { $cards ->
        [zero] { $cards } دولار
        [one] دولارًا واحدًا
        [two] دولارين
        [few] { $cards } دولارات
        [many] { $cards } دولارًا
       *[other] { $cards } دولار
    }
n_cells =
    { $cells ->
        [zero] { $cells } خانة
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
        [many] { $cells } خانة
       *[other] { $cells } خانة
    }
n_pairs =
    { $pairs ->
        [zero] { $pairs } زوج
        [one] زوج واحد
        [two] زوجان
        [few] { $pairs } أزواج
        [many] { $pairs } زوجًا
       *[other] { $pairs } زوج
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
n_cards_in_runs =
    { $in_runs ->
        [zero] { $in_runs } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $in_runs } أوراق
        [many] { $in_runs } ورقة
       *[other] { $in_runs } ورقة
    }
n_runs =
    { $runs ->
        [zero] { $runs } سلسلة
        [one] سلسلة واحدة
        [two] سلسلتان
        [few] { $runs } سلاسل
        [many] { $runs } سلسلة
       *[other] { $runs } سلسلة
    }
