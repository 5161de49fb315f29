serve-ready = gamenight is ready at { $url }
serve-needs-lan = Only this computer can open it. For phones to join, start it with --lan.
serve-no-network = This computer is on no network, so phones cannot join yet.
serve-phones = On phones, open { $url } or scan this:
serve-other-address = If that does not load, try { $url }
serve-stop = Ctrl-C stops it. Games are saved, and go on when it is back.
backup-done = Saved to { $file }. To restore it, serve a copy of it with --database.
backup-dumped = Saved to { $file }. To restore it, stop every server and run: pg_restore --clean --if-exists --no-owner --single-transaction --dbname=URL FILE
