home-games-failed = { home-games }: { $why }
home-tagline = رُجّ. زايِد. خادِع. واحتفظ بآخر حجر.
home-learn = تعلّم اللعب
home-learn-hint = أول مرة؟ تكفيك دقيقتان
home-progress = تقدّمك
home-computer = العب ضد الحاسوب
home-pass = مرّر والعب
home-invite = ادعُ أصدقاءك
home-code = معك رمز غرفة؟
home-join = دخول
home-tv = استضف على التلفاز
home-games = مبارياتك
home-clubs = نواديك
home-club-visited = آخر زيارة: { $date }
home-game =
    { $phase ->
        [over] عرض النتيجة
       *[other] العودة إلى مباراتك
    }

setup-player = اللاعب { $number }
setup-remove = إزالة { $player }
error-same_rows = للاعبين { $first } و{ $second } الاسم نفسه. غيّر أحدهما.
setup-level = المستوى
setup-players = عدد اللاعبين، وأنت منهم
setup-more = القواعد والخيارات
setup-bots = اللاعبون الآليون
setup-anonymous = لاعب
setup-add-person = إضافة شخص

level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-expert = خبير
level-master = أستاذ
level-hint-easy = يلعب بالحدس. مناسب لأول مباراة.
level-hint-medium = يعرف الاحتمالات ويلتزم بها.
level-hint-hard = يقرأ مزايداتك أيضًا ليخمّن أحجارك.
level-hint-expert = يتذكر من كذب، ويردّ الخدعة بمثلها.
level-hint-master = الأقوى. يتعلم عاداتك أثناء اللعب.
home-daily = خماسية اليوم
ladder-play = العب ضد { $name }
ladder-place = المنافس { $number } من { $of }
setup-rival = اختيار منافس
setup-anyone = أي منافس
