### Translated by a language model. No native speaker has checked it.

chat-phrase = { $phrase ->
    [help] Туслах хүн байна уу?
    [price] Надад ямар ашигтай юм?
    [stop] Хэн нэг нь зогсоогооч!
    [sorry] Битгий гомдоорой.
    [revenge] Би үүнийг мартахгүй шүү.
   *[well-played] Сайн тоглолоо!
}
