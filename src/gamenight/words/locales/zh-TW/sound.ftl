music-on = 播放配樂
music-off = 關掉配樂
