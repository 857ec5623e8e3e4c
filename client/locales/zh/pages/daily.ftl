daily-loading = 正在准备今天的五题…
error-bad_date = 这个日期没有每日五题。请检查设备的日期和时间。
daily-place = 第{ $number }题，共{ $of }题
daily-outcome =
    { $right ->
        [yes] 答对了！
       *[no] 没猜中。
    } { $lie ->
        [yes] 不够数。
       *[no] 够数。
    }
daily-by-dice = 看自己的骰子就知道：{ $unseen }颗暗骰里还得有{ $needed }颗。就算加上别人叫的，概率也只有{ $chance }。
daily-by-bids = 线索在叫骰里。单看你的骰子，概率只有{ $own }；但{ $names }叫了{ face }，就有{ $chance }。
daily-by-both = { $unseen }颗暗骰里只要有{ $needed }颗，概率{ $own }。算上{ $names }叫了{ face }，就是{ $chance }。
daily-next = 下一题
daily-see-score = 查看成绩
daily-score = { $of }题答对{ $right }题
daily-look-again =
    第{ $number }题：{ $right ->
        [yes] 答对
       *[no] 答错
    }。再看一遍
daily-streak = 已连续{ $days }天
daily-tomorrow = 明天还有五题。
daily-share = 分享
daily-copied = 已复制，不会泄露答案。
daily-copy-by-hand = 已选中这行文字，请手动复制。
daily-not-kept = 这个浏览器不允许游戏保存数据，所以无法记录连续天数。
daily-today = 来做今天的五题
