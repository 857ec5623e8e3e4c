rules-card-basics = لكل لاعب { dice-count }. { $raises ->
       *[any_face] ارفع بعدد أكبر، أو بالعدد نفسه من وجه أعلى.
        [no_lower_face] ارفع بعدد أكبر، أو بالعدد نفسه من وجه أعلى. ولا يجوز خفض الوجه.
        [count_or_face] ارفع العدد أو الوجه، لا الاثنين معًا.
    }
rules-card-timer = للدور { $seconds } { $seconds ->
        [few] ثوانٍ
       *[other] ثانية
    }، ثم يلعب عنك البديل.
rules-title = قواعد الطاولة
rules-preset = اللعبة (والطول { $seats ->
        [two] مع لاعبَين
        [few] مع { $seats } لاعبين
       *[other] مع { $seats } لاعبًا
    })
rules-length = نحو { $minutes ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
rules-suggest-party = عددكم { $people }؟ «حفلة» قصيرة، ولا أحد يخرج.
rules-accept-party = لنلعب «حفلة»
rules-card-liar = أو قل «كذب»: ومن يخطئ { $loss ->
       *[die] يخسر حجرًا.
        [difference] يخسر أحجارًا بقدر الفرق بين المزايدة والموجود. وإن تطابقا خسر الجميع حجرًا إلا صاحب المزايدة.
        [point] تُسجَّل عليه نقطة ويحتفظ بأحجاره.
        [race] يخسر نقطة، ومن يصيب يكسب نقطتين.
    } { $opens ->
       *[loser] والمخطئ يفتتح الجولة التالية.
        [winner] والمصيب يفتتح الجولة التالية.
    } { rules-card-end }
rules-card-guess = بعد «كذب» يخمّن الباقون: صدق أم كذب؟ والتخمين الصائب بنقطة. لا أحد يخسر أحجارًا أو ينزل تحت الصفر.
rules-card-end =
    { $loss ->
        [race] { rules-card-guess } يفوز من ينفرد بالصدارة ورصيده { points-count } أو أكثر.
        [point] تنتهي المباراة حين تُسجَّل على لاعب { points-count }، ويفوز الأقل نقاطًا.
       *[other] يفوز آخر من تبقى معه أحجار.
    }
rules-card-no-palifico = لا باليفيكو هنا، فلا أحد ينزل إلى حجر واحد.
rules-card-palifico = باليفيكو: أول مرة تفتتح فيها فور نزولك إلى حجر واحد، وفي اللعب ثلاثة أو أكثر، لا يكون الواحد جوكرًا، { $ones ->
        [zhai] ولا تشاي ولا حدّ أدنى للافتتاح،{ " " }
       *[other] { "" }
    }{ $palifico ->
        [strict] ولا يغيّر أحد الوجه الذي اخترته.
       *[lenient] ولا يغيّر الوجه إلا من معه حجر واحد.
    }
rules-card-hints = التلميحات مفعّلة: لكل لاعب أن يطلب تلميحًا في دوره.
rules-card-odds = الاحتمالات ظاهرة، وتُحسب من أحجارك والمزايدات.

rule-dice = أحجار كل لاعب
rule-ones = الآحاد
rule-ones-wild = جوكر
    .card = الواحد جوكر: يُحسب مع أي وجه، ولا يُزايَد عليه.
rule-ones-plain = عادية
    .card = الواحد ليس جوكرًا، بل أدنى الوجوه.
rule-ones-aces = آسات
    .card = الواحد جوكر، وتجوز المزايدة عليه بعد الافتتاح: للانتقال إلى الآحاد نصّف العدد (مقرّبًا للأعلى)، وللخروج منها ضاعفه وزد واحدًا.
rule-ones-stars = نجوم
    .card = الواحد جوكر، وتجوز المزايدة عليه حتى في الافتتاح. وتأتي مزايدة الآحاد مباشرة تحت ضعف عددها من وجه آخر: 2 من الآحاد تغلب 3 ستّات، ولا تغلب 4 اثنينات.
rule-ones-zhai = تشاي
    .card = الواحد جوكر إلا في مزايدة تشاي، والمزايدة على الآحاد تشاي دائمًا. ترتيب الوجوه من 2 إلى 6، ثم 1. يجوز أن يكون أي رفع تشاي. والخروج من تشاي اسمه فاي: ضعف العدد على الأقل، على أي وجه من 2 إلى 6.
    .opening = افتتح بعدد لا يقل عن عدد اللاعبين الباقين، وزد واحدًا إن لم تكن تشاي{ $oneDieEach ->
        [yes] { " " }(أو افتتح بكل الأحجار).
       *[no] .
    }
rule-exact = إعلان التطابق
rule-exact-off = بلا
rule-exact-spot_on = بالضبط
    .card = «بالضبط» تعني أن المزايدة تطابق الموجود. { $loss ->
        [point] إن أصبت فنقطة على كل لاعب غيرك، وإن أخطأت فنقطة عليك.
        [race] إن أصبت كسبت ثلاث نقاط، وإن أخطأت خسرت نقطة.
       *[other] إن أصبت خسر كل لاعب غيرك حجرًا، وإن أخطأت خسرت أنت حجرًا.
    } والافتتاح التالي لك.
rule-exact-calza = كالزا
    .card = «كالزا» تعني أن المزايدة تطابق الموجود. تُقال في دورك فقط. { $loss ->
        [point] إن أصبت سقطت عنك نقطة إن وُجدت، وإن أخطأت فنقطة عليك.
        [race] إن أصبت كسبت ثلاث نقاط، وإن أخطأت خسرت نقطة.
       *[other] إن أصبت استعدت حجرًا خسرته، وإن أخطأت خسرت حجرًا.
    } والافتتاح التالي لك. لا تجوز إذا بقي لاعبان فقط{ $hasPalifico ->
       *[yes] ، ولا في جولة باليفيكو.
        [no] .
    }
rule-palifico = باليفيكو
rule-palifico-off = بلا
rule-palifico-strict = صارم
    .card =
        { $hasPalifico ->
           *[yes] { rules-card-palifico }
            [no] { rules-card-no-palifico }
        }
rule-palifico-lenient = متساهل
    .card = { rule-palifico-strict.card }
rule-raises = الرفع
rule-raises-any_face = أي وجه
rule-raises-no_lower_face = بلا وجه أدنى
rule-raises-count_or_face = العدد أو الوجه
rule-loss = ثمن الخطأ
rule-loss-die = حجر
rule-loss-difference = الفرق
rule-loss-point = نقطة
rule-loss-race = نقطة في السباق
rule-points = النقاط التي تنهي المباراة
rule-opens = يفتتح الجولة التالية
rule-opens-loser = الخاسر
rule-opens-winner = الرابح

preset-classic = كلاسيكية
    .hint = الواحد جوكر. احتفظ بآخر حجر.
preset-no_wilds = بلا جوكر
    .hint = الواحد واحد لا أكثر.
preset-spot_on = بالضبط
    .hint = أصِب العدد ليخسر الباقون حجرًا.
preset-perudo = بيرودو
    .hint = مزايدة على الآحاد، وكالزا وباليفيكو.
preset-party = حفلة
    .hint = سباق إلى 10 نقاط، والكل يخمّن.
preset-bluff = بلَف
    .hint = الخسارة بقدر الخطأ في العدد.
preset-chui_niu = تشوي نيو
    .hint = بالنقاط، وتشاي تلغي الجوكر.
preset-custom = مخصّصة

call-shout = { $call }!
call-liar = كذب
call-spot_on = بالضبط
call-calza = كالزا
call-off = مطابِقة
