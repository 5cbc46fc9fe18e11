### Translated by a language model. No native speaker has checked it.

message-too-large = Энэ нь серверийн нэг удаад авах хэмжээнээс их байна.
chat-send = Илгээх
chat-unread = уншаагүй: { $count }
