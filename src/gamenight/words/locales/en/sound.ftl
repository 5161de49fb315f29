music-on = Play music
music-off = Stop the music
