## While the page waits. These are also built into the page, for when no catalogue has arrived.

waiting = Loading…
waiting-long = The server is slow to answer. Still waiting…
waiting-again = This page keeps trying by itself.
waiting-leave = Front page
waiting-table = Table { $code }

trouble-offline = The server cannot be reached. Check your connection, and that the server is running.
trouble-storage = The server cannot use its database. Its disk may be full.
trouble-internal = The server hit a fault. Its log has the cause.
trouble-too-fast = Too many requests have come from this network.
trouble-too-many = Too many connections are open. Close the game in other tabs.
trouble-no-socket = The server answers, but the live connection does not open. This network or a proxy may block WebSockets.
trouble-other = The server refused the request ({ $reason }).
