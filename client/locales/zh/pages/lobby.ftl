lobby-players = 玩家（{ $seated }/{ $most }）
lobby-opens = 先叫：{ $name }
lobby-opens-at-random = 先叫：随机
lobby-waiting-for = 等待{ $name }开始
lobby-waiting-for-host = 等待房主开始
lobby-first-to-sit = 第一个入座的人当房主
lobby-empty = 还没有人入座。
lobby-add-bot = 添加电脑玩家
lobby-opener = 谁先叫
lobby-random = 随机
lobby-no-seat = 你还没入座，这一局只能观战。
lobby-need-two = 等待玩家加入

invite-scan = 扫码或输入房间码
invite-code = 房间码
invite-qr = 邀请二维码
invite-copy = 复制链接
invite-share = 分享链接
invite-locked = 房间已锁定，新人需经房主同意。
invite-copied = 链接已复制。
invite-copy-by-hand = 链接已选中，请手动复制。
invite-localhost = 手机打不开“localhost”。请输入这台电脑在局域网里的地址，例如192.168.1.20。
invite-address = 供手机访问的地址
invite-use = 使用
invite-change = 更改地址
invite-this-wifi = 连着同一Wi-Fi的人可以打开。
invite-anyone = 任何人在哪里都能打开。
invite-elsewhere = 朋友在别处？

people-gone = 这位玩家已离开。
people-options = { $name }的选项
people-move-up = 上移{ $name }
people-claimed = { $device }想要{ $name }的座位。
people-claimed-all = { $device }想要这些座位：{ $name }。
people-claiming-as = 等待房主把{ $name }的座位交给你（{ $device }）。
people-claiming-all = 等待房主把这些座位交给你（{ $device }）：{ $name }。
people-knocked = { $name }想进来。
people-lent = 你离开期间，另一台设备接手了{ $name }的座位。
people-role-lent = 你离开期间，另一台设备接管了这一桌。
people-let-it-be = 就这样吧
people-bot-gives-way = 座位已满，一位电脑玩家会让座。
people-name = 名字
people-sit-next = 入座，下一局加入
people-plays-next = 下一局加入
people-returning = 我已经有座位了
people-which-seat = 哪个座位是你的？
people-rename = 改名
people-cup = 挑选骰盅
people-cup-for = 为{ $name }挑选骰盅
people-take-back = 取消托管
people-allow = 同意
people-deny = 拒绝
people-takeover =
    房主不在，{ $seconds }秒后由{ $you ->
        [yes] 你
       *[no] { $name }
    }接任。

tag-bot = { $level }电脑
tag-you = 你
tag-here = 本机
tag-host = 房主

settings-timer = 每次限时
settings-timer-hint = 超时后自动托管，直到本人回来。
settings-speed-hint = 电脑玩家行动和开盅的快慢。选“快速”时，下一轮会自动开始。
settings-odds-hint = 轮到的人能看到概率，按自己的骰子和各家叫的数算。
settings-hints-hint = 轮到你时，按一下就能看到建议和理由。
settings-lock = 锁定房间
settings-lock-hint = 未经房主同意，新人不能加入、观战或看复盘。
settings-seconds =
    { $seconds ->
        [0] 不限
       *[other] { $seconds }秒
    }

club-take-over = 接任房主
tournament-title = 比赛
tournament-offer = 人更多？办一场比赛
