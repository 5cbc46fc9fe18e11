message-too-large = That is more than the server takes at once.
chat-send = Send
chat-unread = { $count } unread
