### Translated by a language model. No native speaker has checked it.

table-too-many-regulars = Постійних гравців за цим столом уже { $most }. Господар може когось прибрати.
table-not-asked = На це має відповісти хтось інший.
table-your-seat-moved = Ваше місце перейшло на інший пристрій.
notice-waits = { $name } приходить і чекає на наступну гру.
notice-new-device = { $name } знову тут, з іншого пристрою.
notice-left-out = { $name } не на місці й пропускає цю гру.
notice-bot-takes-over = На місці гравця { $name } далі грає бот.
notice-seat-asked = Хтось просить місце гравця { $name }.
notice-seat-taken-by = { $by } займає місце гравця { $name }.
notice-no-hand = Карти гравця { $name } затасовано назад у колоди. Місце надто часто переходило з рук у руки, тож нових не буде.
notice-declined = { $name } каже «ні».
notice-call-off-asked = { $name } пропонує скасувати гру.
notice-called-off = { $name } скасовує гру.
notice-renamed = { $old } тепер зветься { $name }.
notice-seat-asked-by = { $by } просить місце гравця { $name }.
