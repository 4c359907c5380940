sheet-hands = Раздачи
sheet-figures = Статистика
replay-last = Прошлая раздача
my-hands = Мои раздачи
review-night = Разбор моей игры
back-to-turn = Ваш ход →
filter-mine = Мои
filter-big = Крупные
all-games = Все игры
no-hands = Таких раздач пока нет.
earlier-hands = Более ранние
hand-title = Раздача { $number }

download-hand = Скачать раздачу
download-night = Скачать все раздачи
export-pokerstars = PokerStars
export-phh = PHH
export-json = JSON
export-note = Трекеры читают формат PokerStars. В JSON есть все игры и всё нужное для проверки честности.
left-out =
    В файл { $format } { $count ->
        [one] не вошла { $count } раздача
        [few] не вошли { $count } раздачи
       *[other] не вошло { $count } раздач
    }: в этом формате такое не записать.
left-out-game = Игра или лимит, которых в нём нет
left-out-double-board = Раздачи с двойным бордом
left-out-bounty = Раздачи с баунти за 7-2
left-out-bomb-pot = Бомб-поты
left-out-run-twice = Общие карты сданы дважды
left-out-straddle = Стрэддл после блайнда баттона
left-out-other = Воспроизводились бы иначе
left-out-kept = В JSON есть все раздачи.

open-file = Раздача из файла

figure-hands = Раздач
figure-vpip = VPIP
figure-showdowns = Побед на вскрытии
figure-fouls = Фолов
figure-royalties = Роялти
figure-fantasylands = Фантазий
all-in-luck = Везение в олл-инах
all-in-luck-note =
    Насколько выигрыш разошёлся с шансами в { $count } { $count ->
        [one] олл-ине
       *[other] олл-инах
    } до сдачи последней карты.

error-no-such-hand = Такой раздачи нет.
error-no-such-night = Здесь нет ваших сыгранных раздач.
error-may-not-bring = Здесь хранят раздачи только тех, кто здесь играет.
error-no-such-decision = В этой раздаче нет такого решения.
error-unreadable = Эту раздачу не удалось прочитать: { $why }
error-cannot-export = Эти раздачи нельзя записать в таком формате. В JSON помещаются любые.
error-no-such-route = Сервер не знает такого адреса.
error-proxy = Сервер сейчас недоступен (ошибка { $status }). Попробуйте ещё раз.
error-proxy-too-large = Слишком большой объём для этого сервера.
