connecting = Подключаемся…
reconnecting = Восстанавливаем связь…
nothing-lost = Ваше место и карты сохранены.
paused = Пауза
now-playing = Теперь играем
your-turn = Ваш ход
to-act = сейчас ходит
my-controls = Мои действия
waiting-for =
    { $count ->
        [1] Ходит { $name }
        [one] Ждём { $count } игрока
       *[other] Ждём { $count } игроков
    }
menu = Меню
rules = Правила
chat = Чат
the-host = Хозяин стола
the-house = Казино
the-button = Баттон
a-bot = Бот

hands-left =
    { $count ->
        [0] Раздач не осталось
        [1] Последняя раздача
        [one] Осталась { $count } раздача
        [few] Осталось { $count } раздачи
       *[other] Осталось { $count } раздач
    }
extra-hand = Дополнительная раздача
next-game =
    { $count ->
        [0] Со следующей
        [one] Ещё { $count } раздача
        [few] Ещё { $count } раздачи
       *[other] Ещё { $count } раздач
    } → { $game }
rise-in-hands =
    { $count ->
        [0] Со следующей
        [one] Через { $count } раздачу
        [few] Через { $count } раздачи
       *[other] Через { $count } раздач
    } ↑ { $stakes }
rise-in-minutes = Через { $count } мин ↑ { $stakes }
bomb-pot-next = Дальше бомб-пот
settings-next = Дальше новые настройки

pot = Банк
pot-of = В банке { $amount }
pots = в { $count } банках
cards-face-down =
    { $count ->
        [one] { $count } закрытая карта
        [few] { $count } закрытые карты
       *[other] { $count } закрытых карт
    }
face-up = Открытые:
card-chosen = { $card }: отмечено
card-kept = { $card }: остаётся
main-pot = Основной банк
    .short = Основной
side-pot = Побочный банк { $number }
    .short = Побочн. { $number }
side-pots = Основной и побочные банки
run = борд { $number }
half-high = хай
half-low = лоу
half-badugi = бадуги
no-low = лоу нет
won-unseen = Без вскрытия
won-others-mucked = Остальные не показали карт
won-alone = Без соперников
results = Итоги
board = Общие карты
bet-of = Ставка игрока { $name }:
cards-drawn = Обменяно карт:
sit-here = Сесть
bot-here = + Бот
empty-chair = Свободно

status-left = Вне игры
status-invited = Ждём
status-away = Пропуск
status-offline = Не в сети
status-waiting = Ждёт
status-muted = Без чата
status-removed = Без доступа к столу
status-buys = Докупка
status-corrected = Правка
all-in = Ва-банк
move-ante = Анте
    .long = анте
move-small-blind = Блайнд
    .long = малый блайнд
move-big-blind = Блайнд
    .long = большой блайнд
move-straddle = Стрэддл
    .long = стрэддл
move-post = Блайнд
    .long = входной блайнд
move-bring-in = Принос
    .long = принос
move-stake = Ставка
    .long = на кон
move-fold = Пас
move-check = Чек
move-call = Колл
move-bet = Ставка
move-raise = Рейз
move-complete = Комплит
move-muck = Сброс
move-draw = Обмен { $count }

do-fold = Пас
do-check = Чек
do-call = Колл
do-call-all-in = Колл на все
do-bring-in = Принос
do-bet = Ставка
do-raise = Рейз до
do-complete = Комплит до
do-stake = Поставить
do-stand-pat = Не менять
do-draw =
    { $count ->
        [0] Обменять
       *[other] Обменять { $count }
    }
do-throw = Сбросить
do-muck = Сбросить
do-show = Показать
size-least = Мин
size-half = ½ банка
size-three-quarters = ¾
size-pot = Банк
amount = Сумма
type-amount = Ввести сумму
pick-to-draw = Отметьте карты для обмена
pick-to-throw =
    Отметьте { $count ->
        [1] лишнюю карту
       *[other] лишние карты: { $count }
    }
hand-is-beaten = Ваша рука бита
to-call =
    { $amount ->
        [0] Можно сделать чек
       *[other] Колл стоит { $amount }
    }
to-bring-in = Принос: { $amount }
choose-stake = Выберите ставку
choose-game = Выберите следующую игру
choose-run-it-twice = Сколько раз сдать общие карты?
run-once = Один раз
run-twice = Дважды
ahead = Ход заранее
ahead-check-fold = Чек / пас
ahead-call-any = Колл любой
straddle-next = Поставить стрэддл
show-cards =
    { $count ->
        [0] Показать карты
        [one] Показать эту карту
        [few] Показать { $count } карты
       *[other] Показать { $count } карт
    }

take-a-seat = Сесть за стол
asked-host = Ждём ответа хозяина…
waiting-for-host = Ждём, когда хозяин начнёт игру
waiting-for-players = Ждём игроков
your-place = Вы заняли { $place }-е место
start = Начать
come-back = Вернуться в игру
rebuy = Докупить фишки
post-blind = Поставить { $amount } и играть
wait-for-blind = Ждать большого блайнда
waiting-for-blind = Ждём большого блайнда
will-post = Вы пропустили блайнд и поставите { $amount }
refused-seat = Хозяин отклонил вашу просьбу о месте.
refused-rebuy = Хозяин отклонил вашу докупку.
refused-claim = Хозяин отказался передать вам это место.
rebuy-added = В ваш стек добавлено { $amount }.
rebuy-waits = { $amount } добавим в стек после этой раздачи.

pause = Пауза
resume = Продолжить
add-bot = Добавить бота
news-knocked-out = { $name } выбывает
news-moved = { $name } пересаживается за стол { $amount }
news-hand-for-hand = Рука за рукой: все столы сдают одновременно
news-break = Перерыв

reactions = Быстрые реакции
folded-cards = Вышедшие открытые карты
hunt-rabbit = Что пришло бы?
rabbit-cards = Пришло бы:
outs =
    { $count } { $count ->
        [one] аут
        [few] аута
       *[other] аутов
    }
join-the-line = Встать в очередь
place-in-line = Ваш номер в очереди: { $place }
in-line = В очереди: { $count }
waiting-list = Ждут места: { $names }
your-chair-is-free = Освободилось место, и оно ваше
