bidding-zhai = تشاي
bidding-fei = فاي: { $least } فأكثر
bidding-no-fei = لا مجال لفاي
bidding-wild = الواحد جوكر
bidding-not-wild = بلا جوكر
bidding-bid-fei = { play-bid } (فاي)

bidding-hint = تلميح
bidding-hint-bid = زايِد على { bid }.
bidding-hint-call = قل «{ $call }».
bidding-why = لماذا؟
bidding-sure = حقًا؟
bidding-proved = أحجارك وحدها تحقّق { bid }. اضغط «كذب» ثانيةً إن أصررت.
bidding-to-beat = المزايدة الحالية:
