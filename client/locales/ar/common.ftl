### Modern Standard Arabic. The translation is model-made, and no native speaker has checked it.
###
### die حجر, cup كوب, face وجه, bid مزايدة, raise رفع, Liar كذب, to call تكذيب, wild جوكر, round جولة,
### game مباراة, host المضيف, stand-in البديل, bot لاعب آلي, bluff خدعة, zhai تشاي, fei فاي.
###
### A player's gender is unknown, so no verb or adjective agrees with a name. A bid has its count in
### digits and its face in words, so that two numbers never meet. It avoids the dual, as خمستين is
### easily misread as خمسين. `dice-count`, `points-count` and a list with "you" are nominative.

face =
    { $face ->
        [1] آحاد
        [2] اثنينات
        [3] ثلاثات
        [4] أربعات
        [5] خمسات
        [6] ستّات
       *[other] { $face }
    }
percent = { $percent }%
percent-almost-none = دون 1%
percent-almost-all = فوق 99%
page-title = { $page } · { title }
tab-title-on-turn = 🎲 { play-turn }! · { title }
title = نرد الكذّاب
back = رجوع
cancel = إلغاء
close = إغلاق
dismiss = إخفاء
language = اللغة
retry = إعادة المحاولة
connecting = نبحث عن طاولتك…
manual-title = طريقة اللعب
spelled-count = { $count }
zhai = تشاي
zhai-suffix =
    { $zhai ->
        [yes] { " " }{ zhai }
       *[no] { "" }
    }
bid = { dice-of-face }{ zhai-suffix }
dice-of-face =
    { $count ->
        [one] { $face ->
            [3] ثلاثة واحدة
            [4] أربعة واحدة
            [5] خمسة واحدة
            [6] ستّة واحدة
           *[other] { $count }{ "\u00A0" }من ال{ face }
        }
        [few] { $count }{ "\u00A0" }{ face }
       *[other] { $count }{ "\u00A0" }من ال{ face }
    }
group-you = أنت
group-counted =
    { $you ->
        [yes] { $count ->
            [two] لاعبان آخران
            [few] { $count } آخرون
           *[other] { $count } لاعبًا آخر
        }
       *[no] { $count ->
            [few] { $count } لاعبين
            [many] { $count } لاعبًا
           *[other] { $count } من اللاعبين
        }
    }
points-count =
    { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
dice-count =
    { $dice ->
        [one] حجر واحد
        [two] حجران
        [few] { $dice } أحجار
        [many] { $dice } حجرًا
       *[other] { $dice } حجر
    }

coach-almost-none = أقل من 1%
coach-almost-all = أكثر من 99%
