play-round = الجولة { $round }
play-heading = { dice-count } · جولة { $round }
play-new-round = الجولة { $round }، وعلى الطاولة { dice-count }.
play-bid = زايِد على { bid }
play-dice-left = بقي { dice-count }
play-points = { $points }/{ $limit } نقاط
play-points-taken = { points-count } من { $limit }
play-race-points = النقاط: { $points } من { $goal }
play-hand = { play-dice-of }: { $faces }.
play-pass-to = مرّر الجهاز إلى { $name }
play-peek = نظرة تحت كوب { $name }
play-stand-in-for = دع البديل يلعب عن { $name }
play-reacted = { $name }: { $reaction }
play-someone = أحدهم
play-table = الطاولة
play-controls = أزرار اللعب
play-wild = الواحد جوكر
play-not-wild = الواحد ليس جوكرًا
play-palifico = باليفيكو
play-paused = توقف مؤقت
play-resumed = عاد اللعب.
play-resume = استئناف
play-all-bids = مزايدات هذه الجولة
play-count = العدد
play-face = الوجه
play-fewer = أقل
play-more = أكثر
play-no-raise = لا مجال للرفع
play-your-dice = أحجارك
play-sending = نرسل حركتك…
play-hide-dice = إخفاء أحجاري
play-show-dice = إظهار أحجاري
play-tap-to-see = المس لرؤية أحجارك
play-hold-to-peek = اضغط مطولًا على كوبك لتلقي نظرة.
play-watching = أنت بين المتفرجين.
play-queued = لك مقعد في المباراة التالية.
play-reclaim = استعادة مقعدي
play-play-next = سألعب التالية
play-skip = تخطٍّ إلى النتيجة
play-keep-watching = متابعة المشاهدة
play-see-result = عرض النتيجة
play-react = تفاعل
play-talk = قل شيئًا
play-palifico-round =
    باليفيكو! الواحد ليس جوكرًا، { $palifico ->
        [strict] ولا يغيّر أحد الوجه.
       *[lenient] ولا يغيّر الوجه إلا من معه حجر واحد.
    }
play-turn =
    { $you ->
        [yes] دورك
       *[no] دور { $name }
    }
play-bidder =
    { $you ->
        [yes] مزايدتك
       *[no] مزايدة { $name }
    }
play-bids = { play-bidder } على { bid }.
play-dice-of =
    { $you ->
        [yes] أحجارك
       *[no] أحجار { $name }
    }
play-die =
    { $mark ->
        [match] { $face } محسوب
        [wild] { $face } جوكر
       *[other] { $face }
    }
play-you-are-out =
    { $shared ->
        [yes] خرج كل من على هذا الجهاز.
       *[no] خرجت من اللعب، لا من المشاغبة!
    }
play-take-back =
    { $you ->
        [yes] استعادة مقعدي
       *[no] عودة { $name }
    }
play-next =
    { $seconds ->
        [none] الجولة التالية
       *[other] الجولة التالية ({ $seconds })
    }
play-next-soon =
    { $seconds ->
        [none] بانتظار الجولة التالية
       *[other] الجولة التالية بعد { $seconds } ث
    }

odds-liar = كذب { $chance }
odds-exact = تطابق { $chance }
odds-raise = مزايدتك { $chance }
odds-standing = احتمال { bid }: { $chance }

reaction-1f602 = ضحك
reaction-1f631 = صدمة
reaction-1f914 = همم
reaction-1f44f = تصفيق
reaction-1f525 = نار
reaction-1f925 = كذبة

# The left-to-right mark keeps the sign before its number.
reveal-more = { "\u200E" }+{ $count }
reveal-fewer = { "\u200E" }−{ $count }
reveal-others-out = { reveal-others-lose } خارج اللعب: { $out }.
reveal-counted = الموجود
reveal-counting = نعدّ…
guess-turn =
    { $you ->
        [yes] تخمينك
       *[no] تخمين { $name }
    }
guess-waiting = الطاولة تخمّن
guess-question = صدق أم كذب؟
reveal-scores =
    { $sign ->
        [1] { $you ->
            [yes] لك ‎+{ $count }.
           *[no] لصالح { $name }: ‎+{ $count }.
        }
        [-1] { $you ->
            [yes] تُخصم منك نقطة.
           *[no] تُخصم نقطة من { $name }.
        }
       *[other] { $you ->
            [yes] لا نقاط لديك لتُخصم.
           *[no] لا نقاط لدى { $name } لتُخصم.
        }
    }
reveal-guessed =
    { $right ->
        [yes] تخمين صحيح: ‎+1.
       *[no] تخمين خاطئ.
    }
reveal-stamp-exact =
    { $met ->
        [yes] مطابقة
       *[no] غير مطابقة
    }
reveal-stamp =
    { $met ->
        [yes] صدق
       *[no] كذب
    }
reveal-needed = ينقص { $count }
reveal-skip = تخطَّ العدّ
reveal-of = من
reveal-called =
    { $you ->
        [yes] قلت «{ $call }» ردًا على مزايدة { $bidder } على { bid }.
       *[no] { $yourBid ->
            [yes] «{ $call }» من { $name } ردًا على مزايدتك على { bid }.
           *[no] «{ $call }» من { $name } ردًا على مزايدة { $bidder } على { bid }.
        }
    }
reveal-found =
    { $count ->
        [0] لم نجد أي { face }
       *[other] وجدنا { dice-of-face }
    }{ $wilds }{ reveal-no-wilds }، { $why }.
reveal-wilds =
    { $count ->
        [0] { "" }
        [one] { " " }باحتساب جوكر واحد
        [two] { " " }باحتساب جوكرين
        [few] { " " }باحتساب { $count } جواكر
       *[other] { " " }باحتساب { $count } جوكرًا
    }
reveal-no-wilds =
    { $notWild ->
        [palifico] { " " }(باليفيكو: لا جوكر)
        [zhai] { " " }(تشاي: الآحاد لا تُحسب)
       *[no] { "" }
    }
reveal-liar =
    { $met ->
        [yes] فالمزايدة صادقة
       *[no] فالمزايدة كاذبة
    }
reveal-gap =
    { $count ->
        [0] فالمزايدة مطابقة تمامًا
       *[other] { $met ->
            [yes] فالمزايدة صادقة بفائض { $count }
           *[no] فالمزايدة أعلى من الموجود بفارق { $count }
        }
    }
reveal-exact =
    { $right ->
        [yes] فالمزايدة مطابقة
       *[no] فالمزايدة غير مطابقة
    }
reveal-loses =
    { $you ->
        [yes] خسرت حجرًا.
       *[no] يُسحب حجر من { $name }.
    }
reveal-loses-last =
    { $you ->
        [yes] خسرت { reveal-all-dice } وخرجت من اللعب.
       *[no] { $name } خارج اللعب بخسارة { reveal-all-dice }.
    }
reveal-all-dice =
    { $count ->
        [1] آخر حجر
        [2] آخر حجرين
       *[other] آخر { $count } أحجار
    }
reveal-loses-gap =
    { $you ->
        [yes] يُسحب منك الفرق: { reveal-dice }.
       *[no] يُسحب الفرق من { $name }: { reveal-dice }.
    }
reveal-dice =
    { $count ->
        [one] حجر واحد
        [two] حجران
       *[other] { $count } أحجار
    }
reveal-others-lose =
    { $you ->
        [yes] يخسر كل لاعب غيرك حجرًا.
       *[no] يخسر الجميع حجرًا إلا { $name }.
    }
reveal-regains =
    { $you ->
        [yes] استعدت حجرًا.
       *[no] يعود حجر إلى { $name }.
    }
reveal-full-cup =
    { $you ->
        [yes] أصبت، لكن كوبك ممتلئ.
       *[no] الحق مع { $name }، لكن الكوب ممتلئ.
    }
reveal-takes-point =
    { $you ->
        [yes] نقطة عليك.
       *[no] نقطة على { $name }.
    }
reveal-others-take =
    { $you ->
        [yes] نقطة على كل لاعب غيرك.
       *[no] نقطة على الجميع إلا { $name }.
    }
reveal-point-off =
    { $you ->
        [yes] تسقط عنك نقطة.
       *[no] تسقط نقطة عن { $name }.
    }
reveal-no-point =
    { $you ->
        [yes] أصبت، لكن لا نقاط عليك لتسقط.
       *[no] الحق مع { $name }، لكن لا نقاط لتسقط.
    }

fair-warning =
    { $fault ->
        [cup] تحذير: الكوب المعروض لك في الجولة { $round } ليس الكوب الذي وُزّع عليك.
       *[commitment] تحذير: الأحجار المعروضة في الجولة { $round } ليست التي رماها الخادم.
    }
