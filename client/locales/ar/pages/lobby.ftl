lobby-players = اللاعبون ({ $seated } من { $most })
lobby-opens = أول مزايدة: { $name }
lobby-opens-at-random = أول مزايدة: بالقرعة
lobby-waiting-for = بانتظار إشارة البدء من { $name }
lobby-waiting-for-host = بانتظار إشارة البدء من المضيف
lobby-first-to-sit = أول من يجلس هو المضيف
lobby-empty = لم يجلس أحد بعد.
lobby-add-bot = إضافة لاعب آلي
lobby-opener = من يفتتح
lobby-random = بالقرعة
lobby-no-seat = ليس لك مقعد، فلن يمكنك إلا مشاهدة هذه المباراة.
lobby-need-two = بانتظار اللاعبين

invite-scan = امسح، أو ادخل بالرمز
invite-code = رمز الغرفة
invite-qr = رمز QR للدعوة
invite-copy = نسخ الرابط
invite-share = مشاركة الرابط
invite-locked = الغرفة مقفلة، وعلى الجدد أن يستأذنوا المضيف.
invite-copied = نُسخ الرابط.
invite-copy-by-hand = الرابط محدَّد، فانسخه من مكانه.
invite-localhost = الهواتف لا تفتح «localhost». اكتب عنوان هذا الحاسوب على شبكتك، مثل 192.168.1.20.
invite-address = العنوان للهواتف
invite-use = اعتماد
invite-change = تغيير العنوان
invite-this-wifi = يعمل لمن هم على شبكة Wi-Fi هذه.
invite-anyone = يعمل للجميع في أي مكان.
invite-elsewhere = أصدقاؤك في مكان آخر؟

people-gone = غادر هذا اللاعب.
people-options = خيارات { $name }
people-move-up = نقل { $name } إلى أعلى
people-claimed = { $device } يطلب مقعد { $name }.
people-claimed-all = { $device } يطلب هذه المقاعد: { $name }.
people-claiming-as = بانتظار أن يعطيك المضيف مقعد { $name } (أنت: { $device }).
people-claiming-all = بانتظار أن يعطيك المضيف هذه المقاعد: { $name } (أنت: { $device }).
people-knocked = طلب دخول من { $name }.
people-lent = في غيابك، صار جهاز آخر يلعب عن { $name }.
people-role-lent = في غيابك، تولّى جهاز آخر هذه الطاولة.
people-let-it-be = اتركه هكذا
people-bot-gives-way = الطاولة ممتلئة، وسيترك لاعب آلي مقعده.
people-name = الاسم
people-sit-next = حجز مقعد للمباراة التالية
people-plays-next = في المباراة التالية
people-returning = لي مقعد من قبل
people-which-seat = أي مقعد لك؟
people-rename = تغيير الاسم
people-cup = اختيار كوب
people-cup-for = اختيار كوب { $name }
people-take-back = استعادة المقعد
people-allow = سماح
people-deny = رفض
people-takeover =
    المضيف غائب. تنتقل الاستضافة { $you ->
        [yes] إليك
       *[no] إلى { $name }
    } بعد { $seconds }{ "\u00A0" }ث.

tag-bot = آلي { $level }
tag-you = أنت
tag-here = هذا الجهاز
tag-host = المضيف

settings-timer = مهلة الدور
settings-timer-hint = إذا انقضت، لعب البديل حتى يعود صاحب المقعد.
settings-speed-hint = سرعة لعب الحاسوب ورفع الأكواب. عند اختيار «سريعة» تبدأ الجولة التالية تلقائيًا.
settings-odds-hint = يرى صاحب الدور الاحتمالات بحسب أحجاره والمزايدات.
settings-hints-hint = زر في دورك يقترح حركة ويشرح سببها.
settings-lock = قفل الغرفة
settings-lock-hint = لا يدخل أحد جديد ولا يشاهد ولا يفتح المراجعات إلا بإذن المضيف.
settings-seconds =
    { $seconds ->
        [0] بلا
       *[other] { $seconds } ث
    }

club-take-over = تولّي الاستضافة
tournament-title = بطولة
tournament-offer = العدد أكبر؟ نظّم بطولة
