connecting = Подключаемся…
reconnecting = Восстанавливаем связь…
nothing-lost = Ваше место и карты сохранены.
paused = Пауза
now-playing = Теперь играем
your-turn = Ваш ход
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
main-pot = Основной банк
side-pot = Побочный банк { $number }
side-pots = Основной и побочные банки
run = борд { $number }
half-high = хай
half-low = лоу
half-badugi = бадуги
no-low = лоу нет
won-unseen = Без вскрытия
results = Итоги
board = Общие карты
bet-of = Ставка игрока { $name }:
cards-drawn = Обменяно карт:
sit-here = Сесть
bot-here = + Бот
empty-chair = Свободно

status-left = Вне игры
status-away = Пропуск
status-offline = Не в сети
status-waiting = Ждёт
status-muted = Без чата
all-in = Ва-банк
move-ante = Анте
    .long = анте
move-small-blind = МБ
    .long = малый блайнд
move-big-blind = ББ
    .long = большой блайнд
move-straddle = Стрэддл
    .long = стрэддл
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
move-draw =
    { $count ->
        [0] Без обмена
       *[other] Обмен { $count }
    }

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
choose-game = Выберите следующую игру
choose-runs = Сколько раз сдать общие карты?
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
sit-down = Сесть
just-watch = Только смотреть
claim-seat = Это я: попросить место обратно
asked-host = Ждём ответа хозяина…
waiting-for-host = Ждём, когда хозяин начнёт игру
waiting-for-players = Ждём игроков
your-place = Вы заняли { $place }-е место
invite-hint = Отправьте эту ссылку друзьям
device-hint = Откройте эту ссылку на другом устройстве. Она действует один раз и 15 минут. Кто её откроет, будет играть за вас, поэтому никому её не пересылайте.
start = Начать
sit-out = Пропускать раздачи
come-back = Вернуться в игру
leave = Встать из-за стола
leave-hint = Текущая рука будет сброшена. Фишки останутся в счёте и дождутся вашего возвращения.
leave-for-good = Это игра на вылет: вернуться будет нельзя.
rebuy = Докупить фишки
rebuy-note = Фишки придут к следующей раздаче, и все увидят их в счёте.
rebuy-confirm = Докупить { $amount }

sheet-menu = Стол
sheet-join = Сесть за стол
sheet-invite = Пригласить
sheet-players = Игроки
sheet-ledger = Счёт
sheet-chat = Чат и ход игры
sheet-rules = Правила
sheet-settings = Настройки стола
sheet-preferences = Мои настройки
sheet-device = На другое устройство
sheet-leave = Встать из-за стола

pause = Пауза
resume = Продолжить
bomb-pot = Бомб-пот
call-last-hand = Последняя раздача
play-on = Играем дальше
end-now = Закончить игру
add-bot = Добавить бота
allow = Да
request-seat = { $name } просится за стол
request-bots-seat = { $name } просится на место, где сидит { $bot }
request-rebuy = { $name } хочет докупить { $amount }
request-claim = Кто-то называет себя { $name } и просит вернуть это место
mute = Закрыть чат
unmute = Открыть чат
remove = Убрать
remove-question = Убрать игрока { $name } из-за стола?
hand-over = Сделать хозяином
hand-over-question = Передать стол игроку { $name }? Вернуть его сможет только новый хозяин.
correct = Исправить стек
correct-title = Стек: { $name }
correct-note = Об этом узнают все. Если идёт раздача, разница добавится после неё.
correct-confirm = Установить { $amount }

pref-four-colours = Четырёхцветная колода
pref-sound = Звук и вибрация
pref-muck = Не показывать битые руки
pref-hotkeys = Горячие клавиши
hotkeys-list = F — пас, C — чек или колл, R — ставка или рейз, 1–4 — размеры, T — ввести сумму, D — обмен, S — не менять или показать, M — сбросить. В рядах: 1–3 или ↑ ↓ — переложить карту, 0 — вернуть её, U — вернуть все, S — сортировка, H — как казино, C — готово.

ledger-player = Игрок
ledger-bought = Куплено
ledger-stack = Стек
ledger-net = Итог
ledger-points = Очки
ledger-sum = Сумма
winners =
    { $count ->
        [one] Победитель
       *[other] Победители
    }
hands-played =
    { $count } { $count ->
        [one] раздача
        [few] раздачи
       *[other] раздач
    }
graph = Выигрыш каждого игрока по раздачам
download-csv = Скачать CSV
