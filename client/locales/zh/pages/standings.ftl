standings-period = 时段
standings-tonight = 今晚
standings-season = 赛季
standings-all = 总榜
standings-season-number = 第{ $number }赛季
standings-earlier = 上一赛季
standings-later = 下一赛季
standings-game-count = { $games }局
standings-games-between = { standings-game-count } · { $dates }
standings-empty = 王座虚位以待
standings-empty-hint = 打完一局，赢家就能登顶。
standings-empty-club-hint = 至少两位真人打完一局，赢家就能登顶。
standings-none = 这里没有计入成绩的对局
standings-none-hint = 作废的对局和真人不足两位的对局不计入成绩。
standings-game-on = 有一局正在进行。
standings-to-table = 回到桌上

standings-no-leader = 还没有人赢过。
standings-leads =
    { $count ->
        [1] { $names }以{ result-tally }领先。
       *[other] { $names }各{ result-tally }，并列领先。
    }
standings-led =
    { $count ->
        [1] { $names }以{ result-tally }夺冠。
       *[other] { $names }各{ result-tally }，并列第一。
    }
standings-player = 玩家
standings-games = 局数
standings-wins = 胜场
standings-par = 超预期
standings-par-hint = “超预期”是指在同样人数的桌上，你比普通玩家多赢了几局。
standings-tap-hint = 点名字可查看交手记录。
standings-everyone = 显示全部{ $count }位玩家
standings-unlisted = 还有{ $count }位玩家，请在手机上查看。

standings-titles = 称号
honour-streak = 势不可挡
    .feat =
        { $count ->
            [1] 赢了{ $count }局
           *[other] 连赢{ $count }局
        }
honour-lie_detector = 火眼金睛
    .feat = 识破{ $count }次吹牛
honour-bluffer = 吹牛大王
    .feat = { $count }次吹牛蒙混过关
honour-flawless = 毫发无伤
    .feat = 有{ $count }局一轮不输就获胜
honour-comeback = 绝处逢生
    .feat = 靠最后一颗骰子赢了{ $count }局

standings-record = { $games }局{ $wins }胜。
standings-versus-par = 超预期 { $figure }
standings-head-to-head = 交手记录
standings-head-to-head-hint = { $name }的名次有几次在各位对手之前，几次在其后。
standings-ahead-behind = 领先{ $ahead }局，落后{ $behind }局
standings-not-listed = 这里没有{ $name }的对局。

standings-past-nights = 往期聚会
standings-no-nights = 玩过之后，每次聚会都会列在这里。
standings-night-top =
    { $count ->
        [0] 无人获胜。
        [1] { $names }夺冠。
       *[other] { $names }并列第一。
    }
standings-games-title = 对局
standings-game-at = 第{ $number }局 · { $time }
standings-won =
    { $count ->
        [1] { $names }获胜。
       *[other] { $names }并列第一。
    }
standings-ahead-of = 其后是{ $names }。
standings-solo = 真人不足两位，不计入成绩。
standings-review = 复盘第{ $number }局
standings-more = 显示更多
standings-download = 下载成绩（Excel）
    .game = 局号
    .ended = 结束时间
    .season = 赛季
    .night = 场次
    .name = 名字
    .bot = 电脑难度
    .place = 名次
    .won = 获胜
    .left = 中途离开
    .players = 人数
    .cut = 更早的对局只在 results.csv 中。

standings-strike = 作废
standings-strike-game = 作废第{ $number }局
standings-put-back = 恢复
standings-put-back-game = 恢复第{ $number }局
standings-struck = 已作废，不计入成绩。
standings-strike-night = 作废整场聚会
standings-strike-night-sure = 作废这场聚会（{ $day }）所有已结束的对局？恢复之前，它们不计入成绩。
standings-put-back-night = 恢复整场聚会
standings-put-back-night-sure = 恢复这场聚会（{ $day }）所有作废的对局，包括单独作废的？
standings-rename = 重命名或合并
standings-rename-label = 正确的名字
standings-rename-save = 保存
standings-rename-hint = 所有成绩里和桌上的名字都会一起改。
standings-rename-sure = 把{ $name }改成{ $to }？如果不计成绩的对局里已有{ $to }，两人会合并为一人，且无法撤销。
standings-merge-with = 或者，其实就是
standings-merge = 合并
standings-merge-sure = 把{ $name }合并到{ $to }？所有对局都将记在{ $to }名下，且无法撤销。
error-playing_together = 这两人都在进行中的这一局里，不能合并。
error-no_such_name = 排行榜上没有这个名字。
error-played_together = 这两人都参加了第{ $game }局，不能合并。
error-no_such_result = 那一局没有结果。
error-no_such_period = 这一桌没有这次聚会或这个赛季。
