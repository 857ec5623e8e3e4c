lobby-your-name = اسمك
lobby-welcome = أهلًا بك على الطاولة
people-sit = جلوس
lobby-full = المقاعد كلها مشغولة، لكن يمكنك المشاهدة.
lobby-last-game = مراجعة آخر مباراة
lobby-start = بدء المباراة
lobby-joined =
    { $you ->
        [yes] جلست إلى الطاولة.
       *[no] { $name } معنا على الطاولة.
    }

invite-title = دعوة

people-add-here = إضافة لاعب على هذا الجهاز
people-device-of = جهاز { $names }
people-claim-lapsed = انتهت مهلة طلبك للمقعد في غيابك. اطلبه من جديد.
people-ask-host = إرسال طلب
people-watcher =
    { $tv ->
        [yes] تلفاز { $tag }
       *[no] ضيف { $tag }
    }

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
settings-odds = إظهار الاحتمالات
settings-hints = التلميحات
settings-speed = السرعة
settings-relaxed = هادئة
settings-normal = عادية
settings-fast = سريعة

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
