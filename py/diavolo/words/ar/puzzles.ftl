bad_number = لا يوجد لغز { $text }: الأرقام من 1 إلى { $last }
bad_day = { $text } ليس تاريخًا مثل { "\u20662027-01-31\u2069" }

theme_keep_down = لا ترفعها
idea_keep_down = الورقة التي يمكن رفعها قد تكون أنفع في مكانها.
theme_take_back = أنزِلها
idea_take_back = الورقة التي على الأساس ما زالت في اللعب.
theme_which_king = أي ملك؟
idea_which_king = لون الملك هو ما يحدد هل تُرفع سلسلته المكتملة بأمان.
theme_stock_order = ترتيب المخزون
idea_stock_order = في الدورة الأخيرة، اقرأ المخزون كله قبل أن تلعب.
theme_save_place = وفّر المكان
idea_save_place = حين تتنافس ورقتان على مكان واحد، فكّر أيهما يمكنها الانتظار.
theme_keep_run = أبقِ السلسلة
idea_keep_run = السلسلة المكتملة هي أيضًا ثلاث عشرة ورقة قد تحتاج إليها.

gets_stuck =
    { GENDER($card) ->
        [m] يعلق { $card }
       *[f] تعلق { $card }
    }
keep_down = إبقاء { $kept } يوفّر مكانًا لوضع { $guest }. أما مع الرفع، فسوف { gets_stuck }.
take_back = إنزال { $host } يوفّر مكانًا لوضع { $guest }. أما إن سحبت أولًا، فسوف { gets_stuck }.
which_king = يمكن رفع سلسلة { $free }، أما سلسلة { $kept } ففيها أوراق تفتح الطريق أمام { $card }.
third_king = رُفعت سلسلتان على رأس كل منهما { NAME($kept, article: "a") }، فهذه للتفكيك: إنها تفتح الطريق أمام { $card }.
stock_order = يأتي سحب { $card } قبل أن يتاح لعب { $helper }، فإن لم تؤجّل لعب { $rival } فسوف { gets_stuck }.
save_place = وفّر المكان فوق { $host } من أجل { $card }، ويمكن تأجيل نقل { $rival } حتى يتاح مكان آخر.
keep_run = أوراق السلسلة نفسها تفتح الطريق أمام { $card }. إن رفعت السلسلة أولًا علقت تلك الورقة.

which_is_stuck =
    { $always ->
        [yes] { gets_stuck }
       *[no] لا بد أن تعلق ورقة، وهي هنا { $card }
    }
stuck = { which_is_stuck }: الرفع غير ممكن، ولا سبيل إلى { NAME($parent, article: "a") }. فمن الأوراق الأربع، { $copies }.
no_space = { which_is_stuck }: الرفع غير ممكن، ولا يمكن إفراغ أي عمود.
third_run = رُفعت ثلاث سلاسل على رأس كل منها { NAME($king, article: "a") }. فلم يبقَ للأساسين سوى { NAME($king, article: "a") } واحد.

buried =
    { $count ->
        [1] واحدة تحت الورقة العالقة
        [2] اثنتان تحت الورقة العالقة
       *[other] { $count } تحت الورقة العالقة
    }
coming =
    { $count ->
        [1] واحدة في المخزون لا عمود لها
        [2] اثنتان في المخزون لا عمود لهما
       *[other] { $count } في المخزون لا عمود لها
    }
covered =
    { $count ->
        [1] واحدة مغطاة نهائيًا
        [2] اثنتان مغطاتان نهائيًا
       *[other] { $count } مغطاة نهائيًا
    }
up =
    { $count ->
        [1] واحدة لا يمكن إنزالها
        [2] اثنتان لا يمكن إنزالهما
       *[other] { $count } لا يمكن إنزالها
    }
gone =
    { $count ->
        [1] واحدة رُفعت في سلسلة
        [2] اثنتان رُفعتا في سلسلتين
       *[other] { $count } رُفعت في سلاسل
    }

heading = اللغز { $number }: { $theme }
traps = النقلات الأولى الخاسرة: { $moves }
