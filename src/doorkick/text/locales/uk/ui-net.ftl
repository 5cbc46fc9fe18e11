### Translated by a language model. No native speaker has checked it.

message-too-large = Це більше, ніж сервер приймає за раз.
chat-send = Надіслати
chat-unread = непрочитаних: { $count }
