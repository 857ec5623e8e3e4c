people-claim = 申请在本机玩这个座位
people-stand-in = 开启托管
people-move = 转到另一台设备
people-move-hint = 转移座位时会通知全桌。
people-make-host = 设为房主
people-leave-seat = 让出座位
people-remove-seat = 移出本桌
people-remove-device = 移除其设备
people-sure-seat =
    { $playing ->
        [yes] { $name }将离开本桌，这一局由托管打完。
       *[no] { $name }将离开本桌。
    }
people-sure-device = { $device }将失去座位，也不能再进入这个房间。
people-sure-tonight = { $device }将失去座位，今晚不能再进来。
people-sure-member = { $device }将失去座位和成员身份。若今晚之后也不想让它进来，请同时锁定房间。
