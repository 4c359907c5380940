contents = Оглавление
contents-basics = С чего начать
contents-hands = Комбинации
contents-evening = За столом
see-also = Смотрите также
this-game = Эта игра
to-hands = Комбинации
to-contents = Все правила
player-letters = АБВГ
player = Игрок { $letter }

## A table's own rules

this-table = За этим столом
table-explained = Что значат эти правила
table-changes = Хозяин изменил настройки: новые действуют со следующей раздачи.
table-limit = Торговля
table-blinds = Блайнды
table-blind = Блайнд
table-bets = Ставки
table-least-bet = Малая ставка
table-bring-in = Принос
table-ante = Анте
table-point = Цена очка
table-stake = Мин. ставка
table-rise = Рост ставок
table-cap = Кэп в лимите
table-straddles = Стрэддлы
table-twice = Сдача дважды
table-double = Двойной борд
table-rabbit = Охота на кролика
table-bounty = Баунти за 7-2
table-bomb-pots = Бомб-поты
table-middle-stay = Середина
table-format = Формат
table-length = Длина игры
table-order = Порядок игр
table-choice = Игры на выбор
table-each-game = Каждая игра
table-clock = Время на ход
rule-off = нет
chips =
    { $count } { $count ->
        [one] фишка
        [few] фишки
       *[other] фишек
    }
hands =
    { $count } { $count ->
        [one] раздача
        [few] раздачи
       *[other] раздач
    }
every-hands =
    { $count ->
        [1] каждую раздачу
        [one] раз в { $count } раздачу
        [few] раз в { $count } раздачи
       *[other] раз в { $count } раздач
    }
every-minutes =
    { $count ->
        [1] каждую минуту
        [one] раз в { $count } минуту
        [few] раз в { $count } минуты
       *[other] раз в { $count } минут
    }
rise-and-next = { $every }; дальше { $next }
ante-paid-by-each = { $amount } с каждого
ante-paid-by-button = { $amount } с баттона
ante-paid-by-big-blind = { $amount } с большого блайнда
cap-of =
    { $count } { $count ->
        [few] ставки
       *[other] ставок
    } за круг
straddles-on = разрешены
twice-on = если все в раздаче за
double-always = в каждой раздаче
double-bomb-pots = в бомб-потах
rabbit-on = по просьбе любого игрока раздачи
bounty-of = { $amount } с каждого
bomb-ante =
    анте { $blinds } { $blinds ->
        [one] большой блайнд
        [few] больших блайнда
       *[other] больших блайндов
    }
bomb-pots-every = { $every }, { bomb-ante }
bomb-pots-called = если объявит хозяин
middle-stay-on = продлевает фантазию
middle-stay-off = не продлевает фантазию
middle-stay-usual = как принято в каждой игре
format-of-cash = кэш-игра, стек { $stack }
format-of-freezeout = на вылет, стек { $stack }
format-of-points = на очки
orbit = один круг
clock-and-bank = { $turn } с, запас { $bank } с
clock-alone = { $turn } с
clock-off = не ограничено
table-button = Баттон
button-stays = не переходит, пока кто-то в фантазии
clock-slow = заочный матч, { $time } на ход
table-rebuys = Докупка
rebuys-up-to = до стека { $stack }
format-of-tournament = турнир, стек { $stack }
