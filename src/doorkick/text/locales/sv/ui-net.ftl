### Translated by a language model. No native speaker has checked it.

message-too-large = Det är mer än servern tar emot på en gång.
chat-send = Skicka
chat-unread = olästa: { $count }
