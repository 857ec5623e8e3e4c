home-games-failed = { home-games }：{ $why }
home-tagline = 摇骰，叫数，吹牛，笑到最后。
home-learn = 新手教学
home-learn-hint = 第一次玩？两分钟就会
home-progress = 我的战绩
home-computer = 人机对战
home-pass = 同屏轮流玩
home-invite = 邀请好友
home-code = 有房间码？
home-join = 加入
home-tv = 用这台电视建房
home-games = 我的对局
home-clubs = 我的俱乐部
home-club-visited = 上次来是{ $date }
home-game =
    { $phase ->
        [over] 查看结果
       *[other] 回到对局
    }

setup-player = 玩家{ $number }
setup-remove = 移除{ $player }
error-same_rows = 玩家{ $first }和玩家{ $second }重名了，请改一个。
setup-level = 难度
setup-players = 人数（算上你）
setup-more = 规则和选项
setup-bots = 电脑玩家
setup-anonymous = 玩家
setup-add-person = 再加一人

level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-master = 大师
level-hint-easy = 全凭感觉，适合第一局练手。
level-hint-medium = 会算概率，照着概率玩。
level-hint-hard = 还会从你的叫法猜你的骰子。
level-hint-expert = 记得谁吹过牛，还会反过来诈你。
level-hint-master = 最强对手，边玩边摸清你的习惯。
home-daily = 每日五题
ladder-play = 挑战{ $name }
ladder-place = 对手 { $number }/{ $of }
setup-rival = 选择对手
setup-anyone = 随机
