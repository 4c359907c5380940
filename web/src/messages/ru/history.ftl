sheet-hands = Раздачи
sheet-figures = Статистика
replay-last = Прошлая раздача
filter-mine = Мои
filter-big = Крупные
all-games = Все игры
no-hands = Таких раздач пока нет.
earlier-hands = Более ранние
earlier-hand = Предыдущая раздача
later-hand = Следующая раздача
hand-title = Раздача { $number }
step = Шаг
step-back = Шаг назад
step-on = Шаг вперёд
replay-play = Воспроизвести
back-to-turn = Ваш ход →
share-hand = Поделиться раздачей
share-hand-note = По ссылке каждый увидит только те карты, которые видел за столом. Она же открывает доступ к столу.

download-hand = Скачать раздачу
download-night = Скачать все раздачи
export-pokerstars = PokerStars
export-phh = PHH
export-json = JSON
export-note = Трекеры читают формат PokerStars. В JSON есть все игры и всё нужное для проверки честности.

open-file = Раздача из файла
choose-file = Выбрать файл
open-file-note = Выберите историю раздач в формате PHH или перетащите файл на любую страницу.
chips-scaled = суммы × { $scale }
replay-stops = В записи нарушены правила, на этом месте она обрывается: { $why }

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
error-unreadable = Эту раздачу не удалось прочитать: { $why }
error-cannot-export = Эти раздачи нельзя записать в таком формате. В JSON помещаются любые.
error-no-such-route = Сервер не знает такого адреса.
