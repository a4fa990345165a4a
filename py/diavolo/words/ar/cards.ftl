## The nouns. A card is definite unless it is asked for with article: "a", to which case: "acc"
## gives the ending of an object. GENDER() of a card or a place is m or f.

letters = A J Q K
rank =
    { $rank ->
        [1] آس
        [2] اثنين
        [3] ثلاثة
        [4] أربعة
        [5] خمسة
        [6] ستة
        [7] سبعة
        [8] ثمانية
        [9] تسعة
        [10] عشرة
        [11] ولد
        [12] ملكة
       *[13] ملك
    }
    .gender =
        { $rank ->
            [1] m
            [11] m
            [13] m
           *[other] f
        }
suit =
    { $suit ->
        [C] سباتي
        [D] ديناري
        [H] كوبة
       *[S] بستوني
    }
colour =
    { $colour ->
        [red] أحمر
       *[black] أسود
    }
feminine_colour =
    { $colour ->
        [red] حمراء
       *[black] سوداء
    }
agreeing_colour =
    { $rank ->
        [1] { colour }
        [11] { colour }
        [13] { colour }
       *[other] { feminine_colour }
    }
a_rank =
    { $case ->
        [acc]
            { $rank ->
                [1] آسًا
                [11] ولدًا
                [13] ملكًا
               *[other] { rank }
            }
       *[other] { rank }
    }
any_suit =
    { $article ->
        [a] { a_rank }
       *[the] ال{ rank }
    }
    .gender = { rank.gender }
card =
    { $article ->
        [a] { rank } { suit }
       *[the] { rank } ال{ suit }
    }
    .kind = { kind }
    .colour = { colour }
    .gender = { rank.gender }
kind =
    { $article ->
        [a] { a_rank } { agreeing_colour }
       *[the] ال{ rank } ال{ agreeing_colour }
    }
    .kind = { kind }
    .colour = { colour }
    .gender = { rank.gender }
    .plural = أوراق ال{ rank } ال{ agreeing_colour }
place =
    { $kind ->
       *[t] العمود { $number }
        [f] الأساس { $number }
        [s] أساس السلاسل { $number }
        [c] الخانة الحرة { $number }
        [w] الأوراق المسحوبة
        [stock] المخزون
    }
    .gender =
        { $kind ->
            [c] f
            [w] f
           *[other] m
        }

## Lists. The و before every item also keeps the isolated start of a list right to left.

comma = { $first } و{ $last }
and = { $first } و{ $last }
