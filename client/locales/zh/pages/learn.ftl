learn-you = 你
learn-skip = 跳过，直接玩
learn-next = 下一步
learn-coach = 你的教练
learn-progress = 教学进度
learn-play-hint = 每一步都会显示概率，还有“提示”按钮。

learn-cups = 你和{ $name }各有三颗骰子，你只能看到自己的。
learn-bids = 叫骰，就是猜全部六颗骰子里，某个点数有几个。
learn-bid = 你有一个3点，叫3点很稳：在“点数”下面选3。
learn-thinking = 轮到{ $name }…
learn-counting = “开！”就是“我不信”，大家揭开骰盅数一数。
learn-doubted = { $name }不信你，可桌上真有三个五，你看准了。
learn-raises = { $name }加叫了：每一手要么个数更多，要么个数不变、点数更大。
learn-raise = 用你手里更大的点数压过“一个四”：选5。
learn-reads = 叫什么就是线索：{ $name }跟着加五，手里多半有五。
learn-read = 你的两个五加上{ $name }的一个，就是三个五：按“叫”。
learn-wilds = 1点万能：叫什么点数，你那颗红色的1点就算什么。
learn-wild = 算上万能1点，你有三个五，大过两个六：选5。
learn-calls = 不信对方叫的，就喊“开！”，谁错谁输一颗骰子。
learn-call = 你的万能1点加上{ $name }的两颗骰子，也凑不出四个六：按“开！”
learn-caught = 开得好！只有两个六，{ $name }只剩一颗骰子了。
learn-bluffs = 你也可以诈唬：叫一个自己没有的点数，迷惑对手。
learn-bluff = 你没有5点，那就假装有：选5。
learn-alone = { $name }信了，只有一颗骰子还敢叫两个五。你怎么办？
learn-won = 诈唬成功！最后还有骰子的人获胜，就是你！

learn-press =
    { $press ->
        [more] 现在按+，改成{ bid }。
        [fewer] 现在按−，改成{ bid }。
       *[bid] 按“叫”，意思是“桌上至少有{ bid }”。
    }
learn-bid-instead =
    想法不错，不过这次请叫{ bid }：{ $press ->
        [face] 选{ $face }。
        [more] 按+。
        [fewer] 按−。
       *[bid] 按“叫”。
    }
learn-call-instead = 想法不错，不过{ $name }叫的{ bid }根本凑不出：按“开！”
