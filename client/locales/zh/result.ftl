result-game = 第{ $number }局
result-stand-in = { $name }（托管）
result-again = 再来一局
result-review = 复盘
result-waiting = 等待房主
result-wins =
    { $count ->
        [1] { $names }赢了！
       *[other] { $names }并列第一！
    }
result-loses = { $names }罚满{ points-count }，输了。
result-points = { points-count }
result-place = 第{ $place }名
result-tally = { $wins }胜
result-guess =
    { $lie ->
        [yes] 猜不够
       *[no] 猜够
    }
standings-title = 排行榜
standings-loading = 正在统计胜场…
tournament-back = 返回比赛
