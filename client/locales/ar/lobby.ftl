lobby-players = اللاعبون ({ $seated } من { $most })
lobby-opens = أول مزايدة: { $name }
lobby-opens-at-random = أول مزايدة: بالقرعة
lobby-waiting-for = بانتظار إشارة البدء من { $name }
lobby-waiting-for-host = بانتظار إشارة البدء من المضيف
lobby-first-to-sit = أول من يجلس هو المضيف
lobby-welcome = أهلًا بك على الطاولة
lobby-your-name = اسمك
lobby-full = المقاعد كلها مشغولة، لكن يمكنك المشاهدة.
lobby-empty = لم يجلس أحد بعد.
lobby-add-bot = إضافة لاعب آلي
lobby-last-game = مراجعة آخر مباراة
lobby-opener = من يفتتح
lobby-random = بالقرعة
lobby-start = بدء المباراة
lobby-no-seat = ليس لك مقعد، فلن يمكنك إلا مشاهدة هذه المباراة.
lobby-need-two = بانتظار اللاعبين
lobby-joined =
    { $you ->
        [yes] جلست إلى الطاولة.
       *[no] { $name } معنا على الطاولة.
    }

invite-title = دعوة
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

people-options = خيارات { $name }
people-move-up = نقل { $name } إلى أعلى
people-device-of = جهاز { $names }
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
people-sit = جلوس
people-sit-next = حجز مقعد للمباراة التالية
people-add-here = إضافة لاعب على هذا الجهاز
people-plays-next = في المباراة التالية
people-returning = لي مقعد من قبل
people-which-seat = أي مقعد لك؟
people-rename = تغيير الاسم
people-cup = اختيار كوب
people-cup-for = اختيار كوب { $name }
people-take-back = استعادة المقعد
people-allow = سماح
people-deny = رفض
people-claim-lapsed = انتهت مهلة طلبك للمقعد في غيابك. اطلبه من جديد.
people-ask-host = إرسال طلب
people-watcher =
    { $tv ->
        [yes] تلفاز { $tag }
       *[no] ضيف { $tag }
    }
people-takeover =
    المضيف غائب. تنتقل الاستضافة { $you ->
        [yes] إليك
       *[no] إلى { $name }
    } بعد { $seconds }{ "\u00A0" }ث.

tag-bot = آلي { $level }
tag-you = أنت
tag-here = هذا الجهاز
tag-host = المضيف
tag-away = بلا اتصال
tag-out = خارج اللعب
tag-ready = على استعداد
tag-stand-in = البديل
tag-moved = نُقل
tag-left = انسحاب

menu-this-device = الغرفة { $code } · هذا الجهاز: { $tag }
menu-title = القائمة
menu-pause = إيقاف مؤقت
menu-end-game = إنهاء المباراة
menu-sure-end = لن يفوز أحد، وسيعود الجميع إلى الردهة.
menu-to-lobby = تغيير اللاعبين أو القواعد
menu-last-round = الجولة السابقة
menu-players = اللاعبون
menu-tv = عرض التلفاز
menu-play-here = اللعب على هذا الجهاز
menu-home = الرئيسية
menu-leave = مغادرة الغرفة
menu-sure-leave = سيترك هذا الجهاز مقاعده، ويكمل البديل أي مباراة جارية.
menu-sure-leave-club = سيترك هذا الجهاز مقاعده، ويبقى النادي في صفحته الرئيسية. ويكمل البديل أي مباراة جارية.
menu-mute = كتم الصوت
menu-unmute = تشغيل الصوت
menu-mute-talk = كتم التفاعلات والعبارات
menu-unmute-talk = إظهار التفاعلات والعبارات

club-keep = حفظ هذه الطاولة
club-title = النادي
club-recovered = صار هذا الجهاز منظّمًا للنادي. افتح «النادي» من القائمة.
club-gone = لم يعد نادي { $club } موجودًا، فقد حُذف أو طال هجره.
club-forget = نسيان هذا النادي
club-sure-forget =
    سيختفي النادي من الصفحة الرئيسية لهذا الجهاز، { $organiser ->
        [yes] ويستمر من دونه. ولن يعيد إليك تنظيمه إلا رابط المنظّم.
       *[no] وتبقى نتائجك في ترتيبه.
    }

settings-title = إعدادات الطاولة
settings-timer = مهلة الدور
settings-timer-hint = إذا انقضت، لعب البديل حتى يعود صاحب المقعد.
settings-odds = إظهار الاحتمالات
settings-odds-hint = يرى كل لاعب احتمال المزايدة بحسب أحجاره وحدها.
settings-hints = التلميحات
settings-hints-hint = زر في دورك يقترح حركة ويشرح سببها.
settings-lock = قفل الغرفة
settings-lock-hint = لا يدخل أحد جديد ولا يشاهد ولا يفتح المراجعات إلا بإذن المضيف.
settings-seconds =
    { $seconds ->
        [0] بلا
       *[other] { $seconds } ث
    }

notice-stand_in = البديل يلعب عن { $name }.
notice-timed_out = انتهت مهلة { $name }، فتولى البديل اللعب.
notice-taken_back = { $name } معنا من جديد.
notice-left = { $name } خارج الغرفة الآن.
notice-removed = أبعد المضيف { $name } عن الطاولة.
notice-queued = { $name } معنا في المباراة التالية.
notice-renamed = صار اسم { $name } الآن { $to }.
notice-game_ended = أنهى المضيف المباراة.
notice-restored = استُعيدت هذه الطاولة من نسخة احتياطية. وأي جولة جارية لها نرد جديد.
notice-failed_over = انقطع تخزين الخادم وربما ضاعت آخر الحركات. وأي جولة جارية لها نرد جديد.
notice-seat_recovered = عاد مقعد { $name } من جهاز آخر. وأي جولة جارية لها نرد جديد.
notice-host-tv = انتقلت الاستضافة إلى التلفاز.
notice-you-removed = أبعدك المضيف عن الطاولة.
notice-claim_denied = رفض المضيف إعطاءك مقعد { $name }.
notice-seat_moved =
    انتقل مقعد { $name } إلى جهاز { $count ->
        [0] آخر
       *[other] { $to }
    }.
notice-seat_moved_to_host =
    انتقل مقعد { $name } إلى جهاز المضيف{ $count ->
        [0] .
       *[other] ، مع { $to }.
    }
notice-host =
    انتقلت الاستضافة إلى { $count ->
        [0] أحد المتفرجين
       *[other] { $to }
    }.
club-take-over = تولّي الاستضافة
