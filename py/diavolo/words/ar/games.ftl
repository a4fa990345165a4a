diavolo = ديافولو
diavolo_about = تُلعب برزمتين. نصف الأوراق يُرفع إلى الأساسات حسب اللون، ونصفها يُرتّب في سلاسل من الملك إلى الآس.
rouge-et-noir = الأحمر والأسود
rouge-et-noir_about = أساسات بالألوان وسلاسل، بلا أوراق مسحوبة: يوزّع المخزون ورقة على كل عمود.
double-klondike = كلوندايك المزدوجة
double-klondike_about = رزمتان وتسعة أعمدة وثمانية أساسات حسب النوع.
klondike = كلوندايك
klondike_about = اللعبة الكلاسيكية، بسحب ورقة واحدة كل مرة.
klondike-3 = كلوندايك بسحب 3 أوراق
klondike-3_about = اللعبة الكلاسيكية في أصعب صورها، بسحب ثلاث أوراق كل مرة.
vegas = كلوندايك فيغاس
vegas_about = كلوندايك بدولارات وهمية، بسحب ورقة واحدة كل مرة، ودورة واحدة فقط.
vegas-3 = فيغاس بسحب 3 أوراق
vegas-3_about = كلوندايك بدولارات وهمية، بسحب ثلاث أوراق كل مرة، وثلاث دورات.
spider-1 = العنكبوت بنوع واحد
spider-1_about = العنكبوت السهلة: كل الأوراق بستوني، فكل سلسلة تتحرك.
spider-2 = العنكبوت بنوعين
spider-2_about = العنكبوت بالبستوني والكوبة: لا تتحرك إلا سلسلة من نوع واحد.
spider-4 = العنكبوت بأربعة أنواع
spider-4_about = العنكبوت الكاملة، بأربعة أنواع تفكّ تشابكها.
freecell = فري سيل
freecell_about = كل الأوراق مكشوفة، ولديك أربع خانات حرة تحفظ كل منها ورقة واحدة.
forty-thieves = الأربعون لصًا
forty-thieves_about = رزمتان وعشرة أعمدة تُرتّب حسب النوع، ودورة واحدة فقط على المخزون.
yukon = يوكون
yukon_about = مثل كلوندايك لكن بلا مخزون. يمكن نقل أي ورقة مكشوفة مع كل ما فوقها.
klondike_family = كلوندايك
klondike_family_about = اللعبة الكلاسيكية، برزمة واحدة وسبعة أعمدة.
klondike_choice = سحب ورقة
klondike-3_choice = سحب 3 أوراق
vegas_choice = فيغاس، سحب ورقة
vegas-3_choice = فيغاس، سحب 3 أوراق
spider_family = العنكبوت
spider_family_about = عشرة أعمدة. كوّن ثماني سلاسل من الملك إلى الآس، كل منها من نوع واحد.
spider-1_choice = نوع واحد
spider-2_choice = نوعان
spider-4_choice = أربعة أنواع
table_about = { $parts }.
deck_count = { n_decks }
pile_count = { n_piles }
cell_count =
    { $count ->
        [zero] { $count } خانة حرة
        [one] خانة حرة واحدة
        [two] خانتان حرتان
        [few] { $count } خانات حرة
        [many] { $count } خانة حرة
       *[other] { $count } خانة حرة
    }
pass_count = { n_passes } على المخزون
no_stock = لا مخزون

## Counted nouns. _obl follows a preposition, a noun or a verb; _acc is a masculine object.

n_decks =
    { $count ->
        [zero] { $count } رزمة
        [one] رزمة واحدة
        [two] رزمتان
        [few] { $count } رزم
        [many] { $count } رزمة
       *[other] { $count } رزمة
    }
n_piles =
    { $count ->
        [zero] { $count } عمود
        [one] عمود واحد
        [two] عمودان
        [few] { $count } أعمدة
        [many] { $count } عمودًا
       *[other] { $count } عمود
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
