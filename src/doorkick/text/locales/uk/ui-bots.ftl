### Translated by a language model. No native speaker has checked it.

bot-skill = Наскільки вправні боти?
bot-skill-of = Наскільки вправно грає { $name }?
skill = { $skill ->
    [rookie] Новачок
    [shark] Акула
   *[casual] Аматор
}
skill-about = { $skill ->
    [rookie] Проґавлює нагоди й ніколи вам не заважає.
    [shark] Рахує карти, думає наперед і жорстко торгується.
   *[casual] Грає розважливо й разом з усіма валить лідера.
}
