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
left-out =
    В файл { $format } { $count ->
        [one] не вошла { $count } раздача
        [few] не вошли { $count } раздачи
       *[other] не вошло { $count } раздач
    }: в этом формате такое не записать.
left-out-game = Игра или лимит, которых в нём нет
left-out-bomb-pot = Бомб-поты
left-out-run-twice = Общие карты сданы дважды
left-out-straddle = Стрэддл после блайнда баттона
left-out-other = Воспроизводились бы иначе
left-out-kept = В JSON есть все раздачи.

open-file = Раздача из файла
choose-file = Выбрать файл
open-file-note = Выберите файл PokerStars, PokerNow, Open Hand History, PHH или «ва-банка» либо zip-архив с ними. Файл можно перетащить на любую страницу.
encoding = Кодировка файла
encoding-detected = Имена не читаются? Смените кодировку
encoding-cp1251 = Кириллица (Windows-1251)
encoding-cp1252 = Западная (Windows-1252)
chips-scaled = суммы × { $scale }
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
file-unknown-game = Строка { $line }: здесь нет игры { $game }.
file-cancelled = Строка { $line }: эту раздачу отменили.
file-cut-off = Строка { $line }: запись раздачи оборвана.
file-mismatch = Строка { $line }: итог в файле не сходится с картами.
file-other-site = Это файл { $site }. Читаются только PokerStars, PokerNow, Open Hand History и PHH.
file-tournament-summary = Это итоги турнира PokerStars. Выберите файл с раздачами.
file-ledger = Это таблица расчётов PokerNow. Скачайте полный лог стола.
file-language = Этот файл PokerStars не на английском. Выберите английский для историй раздач в клиенте PokerStars.
file-office = Это файл таблицы или документа. Сохраните его как CSV или как текст.
error-cannot-export = Эти раздачи нельзя записать в таком формате. В JSON помещаются любые.
error-no-such-route = Сервер не знает такого адреса.
error-proxy = Сервер сейчас недоступен (ошибка { $status }). Попробуйте ещё раз.
error-proxy-too-large = Слишком большой объём для этого сервера.
