music-on = 播放配乐
music-off = 关掉配乐
