### Translated by a language model. No native speaker has checked it.

message-too-large = C’est plus que le serveur n’accepte en une fois.
chat-send = Envoyer
chat-unread = à lire : { $count }
